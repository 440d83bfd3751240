import { specOf, type GameId, type Lineup } from './index'
import { stakeOf, withStake } from './lineup'

/** A living room tires of one game at about this length. */
const COMFORTABLE_SECONDS = 30 * 60

/** Time left when the players hold these stakes: a round costs one, and the winner keeps some. */
export function secondsLeft(game: GameId, stakes: readonly number[]): number {
  const left = stakes.filter((stake) => stake > 0)
  if (left.length < 2) return 0
  const total = left.reduce((sum, stake) => sum + stake, 0)
  const kept = Math.max(1, Math.max(...left) / 2)
  return (total - kept) * specOf(game).roundSeconds(left.length)
}

export function gameSeconds(lineup: Lineup, players: number): number {
  return secondsLeft(lineup.game, Array<number>(players).fill(stakeOf(lineup)))
}

/** A smaller stake for a group whose game would drag, or null if it would not. */
export function suggestedStake(lineup: Lineup, players: number): number | null {
  let stake = stakeOf(lineup)
  while (stake > 1 && gameSeconds(withStake(lineup, stake), players) > COMFORTABLE_SECONDS) stake--
  return stake === stakeOf(lineup) ? null : stake
}
