import * as v from 'valibot'
import type { Lineup } from '../games/index'
import { id, ids, time, whole, type Parsed } from '../schema'

/** Where a player stands in a tournament or in Rounds. */
export type Entry =
  /** Drawn at a table, and not there yet. */
  | 'called'
  /** Checked in, or playing. */
  | 'seated'
  /** Through to the next heat, or waiting for the next draw of Rounds. */
  | 'through'
  /** Knocked out, or too late to be placed. */
  | 'out'
  /** Out, and waiting for a friendly game. */
  | 'queued'
  /** Out, and playing a friendly game. */
  | 'friendly'

/** Why a player has no seat to come. */
export type OutBecause =
  | 'beaten'
  /** Second at their table, and may yet be drawn for the final. */
  | 'runner-up'
  /** Joined too late to be placed. */
  | 'late'
  /** Never checked in. */
  | 'absent'
  /** Left or was removed, and is back. Only the host can reinstate them. */
  | 'withdrawn'

/** One table of one heat. Times are the hub's, in milliseconds since the epoch. */
export const Match = v.object({
  table: whole,
  players: ids,
  stage: v.picklist(['seating', 'playing', 'done']),
  startedAt: v.nullable(time),
  endedAt: v.nullable(time),
  /** Best first, once it is done. */
  places: v.array(ids),
  /** Who goes on. Null once they have left or been removed. */
  winner: v.nullable(id),
})
export type Match = Parsed<typeof Match>

export interface TournamentView {
  readonly champion: string | null
  readonly lineup: Lineup
  readonly tableSize: number
  readonly stage: 'heat' | 'break' | 'over'
  /** From 1. */
  readonly heat: number
  /** Whether the current heat is the final. It has one table, which need not be table 1. */
  readonly final: boolean
  /** No finalist came in time. The final starts when all have checked in, or at `start-table`. */
  readonly held: boolean
  /** Reinstated straight into the next heat. A guest's phone gets only its own. */
  readonly byes: readonly string[]
  /** When check-in closes or the break ends. Null otherwise, and while paused. */
  readonly until: number | null
  readonly finishBy: number | null
  /** How many are waiting for a friendly game. */
  readonly queued: number
  /** Every heat so far. A guest's phone gets one heat, holding only its own current tables. */
  readonly heats: readonly (readonly Match[])[]
}
