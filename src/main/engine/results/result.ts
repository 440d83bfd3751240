import type { Lineup, PublicView, Said } from '#shared/games/index'
import type { Award } from '#shared/protocol/game'
import type { Judged } from '../games/game'

/** Why a seat has no place in a game. */
export type Absence = 'absent' | 'left' | 'removed'

export interface SeatResult {
  readonly player: string
  /** A walkover is a win before any round was settled. */
  readonly outcome: 'played' | 'walkover' | Absence
  /** Null for an absence, and for everyone in a game that nobody won. */
  readonly place: number | null
  /** Rivals who came, and went out first. */
  readonly outlasted: number
}

/** A juror's opened votes. */
export interface Votes {
  readonly votes: number
  readonly rightVotes: number
}

/** A round's ending, as the whole table saw it. */
export interface PastReveal {
  readonly round: number
  readonly reveal: PublicView['reveal']
  readonly judged: readonly Judged<Said>[]
}

/** Where a game belongs. A friendly game belongs nowhere, and has no result. */
export interface Fixture {
  readonly event: string
  /** Its turn among the event's games, from 0, in the order in which they began. */
  readonly number: number
  /** From 1 in a tournament, and otherwise null. */
  readonly heat: number | null
}

/** How one game ended. It is written once, and holds only what was public. */
export interface Result extends Fixture {
  readonly lineup: Lineup
  readonly endedAt: number
  /** `stopped` is won on the host's End, `bye` was never dealt, and `void` counts for nothing. */
  readonly ending: 'won' | 'stopped' | 'bye' | 'void'
  readonly seats: readonly SeatResult[]
  readonly jury: Readonly<Record<string, Votes>>
  readonly reveals: readonly PastReveal[]
  readonly awards: readonly Award[]
}

export function resultKey({ event, number }: Pick<Fixture, 'event' | 'number'>): string {
  return `${event}/${number}`
}

export function wasPlayed({ ending }: Result): boolean {
  return ending === 'won' || ending === 'stopped'
}
