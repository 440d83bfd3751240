import { specOf, type GameId, type Lineup } from '#shared/games/index'
import { plain, trusting } from './bash-styles'
import { counter, creeper, jumper, odds, timid, wild } from './liars-dice-styles'
import type { Entrant } from './match'
import { selfTaught } from './self-taught'

export interface Row {
  readonly name: string
  readonly lineup: Lineup
  readonly entrants: readonly Entrant[]
  /** The share of games that the first entrant has to win over a night, and should. */
  readonly must?: number
  readonly aim?: number
}

function row(game: GameId, name: string, entrants: Entrant[], must?: number, aim?: number): Row {
  const lineup = { game, rules: specOf(game).presets.classic }
  return { name: `${game}: ${name}`, lineup, entrants, must, aim }
}

export const ROWS: readonly Row[] = [
  row('liars-dice', 'shark v Odds', ['shark', odds], 0.8, 0.9),
  row('liars-dice', 'shark v five Odds', ['shark', odds, odds, odds, odds, odds], 0.45, 0.55),
  row('liars-dice', 'shark v regular', ['shark', 'regular'], 0.6, 0.7),
  row('liars-dice', 'shark v Timid', ['shark', timid], 0.8),
  row('liars-dice', 'shark v Counter', ['shark', counter], 0.8),
  row('liars-dice', 'shark v Creeper', ['shark', creeper], 0.8),
  row('liars-dice', 'shark v Jumper', ['shark', jumper], 0.8),
  row('liars-dice', 'shark v Wild', ['shark', wild]),
  row('liars-dice', 'shark v Self-play', ['shark', selfTaught()]),
  row('liars-dice', 'regular v Odds', ['regular', odds], 0.5),
  row('liars-dice', 'regular v rookie', ['regular', 'rookie'], 0.55),
  row('bash', 'shark v Plain', ['shark', plain], 0.55, 0.62),
  row('bash', 'shark v five Plain', ['shark', plain, plain, plain, plain, plain]),
  row('bash', 'shark v Trusting', ['shark', trusting]),
  row('bash', 'shark v regular', ['shark', 'regular']),
  row('bash', 'regular v Plain', ['regular', plain], 0.5),
  row('bash', 'regular v rookie', ['regular', 'rookie'], 0.55),
]

function timed(game: GameId, preset: string, games: number) {
  const lineup = { game, rules: specOf(game).presets[preset]! }
  return { name: `${game}: timing, ${preset}`, lineup, games }
}

export const TIMED = [
  timed('liars-dice', 'classic', 8),
  timed('liars-dice', 'dudo', 4),
  timed('bash', 'classic', 60),
]
