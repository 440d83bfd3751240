import { createBots } from '#main/bots/index'
import type { MovePicker } from '#main/bots/games/game'
import { gameOf } from '#main/engine/games/index'
import { specOf, type Action, type GameId, type Games, type Lineup } from '#shared/games/index'
import type { Level } from '#shared/levels'
import type { Bots, BotTurn } from '#shared/bots'
import { isRefusal } from '#shared/refusals'
import { RESOURCES } from '../resources'
import { seededRng, seededRandom } from '../seeded'

/** One of the product's levels, or a fixed style. */
export type Entrant = Level | { [Id in GameId]: MovePicker<Games[Id]> }[GameId]

export interface Match {
  readonly lineup: Lineup
  /** The first is the one being measured. */
  readonly entrants: readonly Entrant[]
  readonly games: number
  /** How many games the players meet for before they are strangers again. */
  readonly night: number
  readonly seed: number
  readonly progress?: (done: number) => void
  /** Wraps each call on the product's players, to time it. */
  readonly around?: (bots: Bots) => Bots
}

/** How many games the first entrant wins. It takes each seat in turn, under a name that says nothing. */
export async function playMatch(match: Match): Promise<number> {
  const { lineup, entrants, games, night, seed, around = (bots) => bots } = match
  const [game, spec] = [gameOf(lineup.game), specOf(lineup.game)]
  const [dice, rng] = [seededRandom(seed), seededRng(seed + 1)]
  const bots = around(createBots({ resources: RESOURCES, random: seededRandom(seed + 2) }))
  const players = entrants.map((_, index) => `player ${index}`)

  async function choose(seat: BotTurn['seat']): Promise<Action> {
    const entrant = entrants[players.indexOf(seat.player)]!
    if (typeof entrant === 'string') return bots.choose({ game: lineup.game, level: entrant, seat })
    const legal = spec.legalActions(seat)
    return legal.length === 1 ? legal[0]! : (entrant as MovePicker<Games[GameId]>)(seat, rng)
  }

  async function winnerOf(ring: readonly string[]): Promise<string | undefined> {
    let state = game.setup(ring, lineup.rules, dice)
    for (let now = game.status(state); now.phase === 'play'; now = game.status(state)) {
      const player = now.active
      const hand = game.privateView(state, player)
      const action = await choose({ player, active: player, hand, public: game.publicView(state) })
      const next = game.apply(state, player, action, dice)
      if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next.refused}`)
      state = next
      if (game.status(state).phase === 'play') continue
      if (entrants.includes('shark')) bots.witness(lineup.game, game.publicView(state))
      state = game.nextRound(state, ring)
    }
    return game.ranking(state)[0]?.[0]
  }

  let wins = 0
  for (let played = 0; played < games; played++) {
    if (played % night === 0) bots.forget(players)
    const shift = played % players.length
    if ((await winnerOf([...players.slice(shift), ...players.slice(0, shift)])) === players[0])
      wins++
    match.progress?.((played + 1) / games)
  }
  return wins
}

const Z_95 = 1.96

/** Wilson's 95% interval for a share of wins. */
export function interval(wins: number, games: number): [number, number] {
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)
  const middle = wins + Z_95 ** 2 / 2
  return [(middle - spread) / (games + Z_95 ** 2), (middle + spread) / (games + Z_95 ** 2)]
}
