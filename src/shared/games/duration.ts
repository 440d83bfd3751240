import { DELAYS, type Pace } from '../pace'
import { specOf, type GameId, type Lineup } from './index'
import { stakeOf, withStake } from './lineup'

/** How fast a table plays. */
export interface Tempo {
  readonly pace: Pace
  /** The share of its seats that robots play. */
  readonly robots: number
}

const PEOPLE: Tempo = { pace: 'relaxed', robots: 0 }

/** What a guest takes to bid or challenge, and to roll and peek. Both are assumed. */
export const GUEST_SECONDS = { move: 8, roll: 5 }

/** The share of reveals that are big, in robots' games at tables of every size. */
const BIG_REVEALS = 0.45

/** A living room tires of one game at about this length. */
const COMFORTABLE_SECONDS = 30 * 60

function roundSeconds(game: GameId, players: number, stakes: number, tempo: Tempo): number {
  const { moves, rolls, together } = specOf(game).typicalRound(players, stakes)
  const { reveal, thought, shake } = DELAYS[tempo.pace]
  const mixed = (robots: number, milliseconds: number, guest: number): number =>
    (robots * milliseconds) / 1000 + (1 - robots) * guest
  const move = mixed(tempo.robots, 1.5 * thought, GUEST_SECONDS.move)
  // A table that rolls together waits for its slowest. Alone, a robot rolls and then speaks.
  const roll = together
    ? mixed(Math.floor(tempo.robots), shake, GUEST_SECONDS.roll)
    : mixed(tempo.robots, 2 * shake, GUEST_SECONDS.roll)
  const revealed = (reveal.routine + BIG_REVEALS * (reveal.big - reveal.routine)) / 1000
  return moves * move + rolls * roll + revealed
}

/** Time left when the players hold these stakes: a round costs one, and the winner keeps some. */
export function secondsLeft(game: GameId, stakes: readonly number[], tempo = PEOPLE): number {
  const left = stakes.filter((stake) => stake > 0)
  if (left.length < 2) return 0
  const total = left.reduce((sum, stake) => sum + stake, 0)
  const kept = (Math.max(...left) + 1) / 2
  return (total - kept) * roundSeconds(game, left.length, total, tempo)
}

export function gameSeconds(lineup: Lineup, players: number, tempo?: Tempo): number {
  return secondsLeft(lineup.game, Array<number>(players).fill(stakeOf(lineup)), tempo)
}

/** A smaller stake for a group whose game would drag, or null if it would not. */
export function suggestedStake(lineup: Lineup, players: number, tempo?: Tempo): number | null {
  const drags = (stake: number): boolean =>
    gameSeconds(withStake(lineup, stake), players, tempo) > COMFORTABLE_SECONDS
  let stake = stakeOf(lineup)
  while (stake > 1 && drags(stake)) stake--
  return stake === stakeOf(lineup) ? null : stake
}

export function tempoOf(room: { pace: Pace; players: readonly { bot: boolean }[] }): Tempo {
  const robots = room.players.filter(({ bot }) => bot).length
  return { pace: room.pace, robots: robots && robots / room.players.length }
}
