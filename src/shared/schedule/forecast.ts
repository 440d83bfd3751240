import { gameSeconds, secondsLeft } from '../games/duration'
import type { Seat } from '../games/spec'
import { DELAYS, type Pace } from '../pace'
import type { Match, TournamentView } from '../protocol/tournament'
import { currentHeat, heatsSeconds, heatsToCome } from './plan'

/** A tournament under way. Times are the hub's, in milliseconds since the epoch. */
export interface Progress {
  readonly tournament: TournamentView
  readonly pace: Pace
  readonly now: number
  seatsAt(table: number): readonly Seat[] | undefined
}

/** The typical pace counts as this much play already seen, so that one slow round proves little. */
const TYPICAL_SECONDS = 300

/** The play that a match has left, in seconds at the typical pace. */
function playLeft({ tournament: { lineup }, seatsAt }: Progress, match: Match): number {
  if (match.stage === 'done') return 0
  const seats = match.stage === 'playing' ? seatsAt(match.table) : undefined
  if (!seats) return gameSeconds(lineup, match.players.length)
  return secondsLeft(
    lineup.game,
    seats.map((seat) => seat.stake),
  )
}

/** How long play has taken, against how long the same play typically takes. Above 1 is slow. */
export function slownessOf(progress: Progress): number {
  const { tournament, now } = progress
  let taken = TYPICAL_SECONDS
  let typical = TYPICAL_SECONDS
  for (const match of tournament.heats.flat()) {
    if (match.startedAt === null) continue
    taken += ((match.endedAt ?? now) - match.startedAt) / 1000
    typical += gameSeconds(tournament.lineup, match.players.length) - playLeft(progress, match)
  }
  return taken / typical
}

/** When the champion is expected, at the pace measured so far. */
export function expectedEnd(progress: Progress): number {
  const { tournament, pace, now } = progress
  const { lineup, stage, until } = tournament
  const heat = currentHeat(tournament)
  const slowness = slownessOf(progress)
  const countdown = Math.max(0, (until ?? now) - now)

  const ends = heat.map(
    (match) =>
      playLeft(progress, match) * slowness * 1000 + (match.stage === 'seating' ? countdown : 0),
  )
  const later = heatsToCome(tournament)
  const nextBreak = stage === 'break' ? countdown : later.length > 0 ? DELAYS[pace].heatBreak : 0
  return now + Math.max(0, ...ends) + nextBreak + heatsSeconds(later, lineup, pace, slowness) * 1000
}
