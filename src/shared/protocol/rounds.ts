import type { Terms } from '../rounds/plan'
import { ROUND_COUNT, ROUND_MINUTES, type Slot } from '../rounds/timetable'

export const PRIZES = ['first', 'second', 'third', 'team', 'side'] as const
export type Prize = (typeof PRIZES)[number]

export const USUAL_TERMS: Terms = {
  rounds: ROUND_COUNT.usual,
  minutes: ROUND_MINUTES.usual,
  breakMinutes: 0,
  game: null,
  stay: false,
  teams: true,
  prizes: { first: '', second: '', third: '', team: '', side: '' },
}

/** Guests score together in a `team`, and keep one table in a staying `group`. */
export const CIRCLES = { team: { least: 2, most: 6 }, group: { least: 3, most: 8 } } as const
export type CircleKind = keyof typeof CIRCLES

export interface Circle {
  readonly name: string
  /** Their names. */
  readonly members: readonly string[]
}

export interface TeamStanding {
  readonly name: string
  readonly members: readonly string[]
  readonly place: number
  /** 100 is average, for a team of any size. */
  readonly score: number
}

export interface CorrectionView {
  readonly player: string
  readonly name: string
  readonly points: number
  readonly reason: string
}

export interface PrizeWin {
  readonly prize: Prize
  /** The winner's, or the team's. */
  readonly name: string
  readonly players: readonly string[]
  /** What the bar checks. Only the winners and hosts are sent it, and only if there is a prize. */
  readonly code: string | null
  readonly handed: boolean
}

/** What Rounds adds to `room.event`. A phone is sent only the top of each list, and its own part. */
export interface RoundsView {
  readonly terms: Terms
  readonly rehearsal: boolean
  /** The first draw has yet to be made. */
  readonly doors: boolean
  /** The round is past half-time, so nobody else is dealt in. */
  readonly closed: boolean
  /** Under two finalists came in time. It starts when all have checked in, or at `start-round`. */
  readonly held: boolean
  readonly finishBy: number | null
  /** The rounds that the standings count. */
  readonly scored: number
  /** How many have a place. */
  readonly field: number
  readonly finalSeats: number
  /** What follows the game in play. `at` is when it begins, or null while paused. Empty on a phone. */
  readonly ahead: readonly (Slot & { readonly at: number | null })[]
  /** Best first. Empty until a round has been scored. */
  readonly teams: readonly TeamStanding[]
  /** Whether it is too late to change teams. */
  readonly teamsFixed: boolean
  /** Oldest first. */
  readonly corrections: readonly CorrectionView[]
  /** The table that staff have put on the public screen. */
  readonly featured: number | null
  /** Empty until it is over. */
  readonly wins: readonly PrizeWin[]
}

/** One of the venue's own: a message, or the path of a picture. */
export type Slide = { readonly id: string } & (
  { readonly text: string } | { readonly picture: string }
)
