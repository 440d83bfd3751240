import type { TurnTimer } from '#shared/pace'
import type { FormatFields, PlayerView, Standing } from '#shared/protocol/room'
import type { TeamStanding } from '#shared/protocol/rounds'
import type { Fields } from '#shared/protocol/commands'
import type { Outcome, Refusal } from '#shared/refusals'
import type { RecordChange } from './ledger'
import type { Scorecard } from './records/league'
import type { Departed, Player } from './records/people'
import type { Event, Result, Totals } from './records/results'
import type { LiveTable } from './records/tables'

/** A way to run the room: what is dealt next, and who has won. The rest of the engine asks it. */
export interface Format extends ReadonlyFormat {
  /** Runs after every step, to deal whatever is due. */
  advance?(news: StepNews): void
  /** What it is waiting for. */
  wait?(): StepWait | null
  seatLatecomer?(player: Player): void
  /** The player is about to go. */
  withdraw?(player: Player, why: Departed['why']): void
  /** `seated` says that they have their seat back in a game that is still in play. */
  reinstate?(player: Player, seated: boolean): Outcome
  /** The host would not wait for the next game. Returns false if none is being waited for. */
  skipWait?(): boolean
  /** The host wants the event to end sooner than planned. */
  endEarly?(how: EarlyEnd): Outcome
  move?(player: Player, table: number): Outcome
  startTable?(table: number): Outcome
  /** Moves the closing time, or lifts it. */
  finishBy?(time: number | null): Outcome
  /** The host has stopped this game. */
  endGame(table: LiveTable): void
  /** Its event must end now. `count` says whether one that is cut short goes into the league. */
  endEvent(event: Event, count: boolean): void
  /** Gives the room up. */
  clear?(): void
}

export type EarlyEnd = Fields<'end-event'>['how']

/** What a step has done, so that a format of many tables need not look at them all. */
export interface StepNews {
  /** The players whose records it changed. */
  readonly players: readonly string[]
  /** The tables whose games it ended. */
  readonly ended: readonly number[]
}

/** A step that falls due. It keeps its place in time while its `key` stays the same. */
export type StepWait = { readonly key: string; readonly length: number; step(): Outcome }

/** What ends a scored game. */
export interface Bell {
  /** By the night's stopwatch. */
  readonly at: number
  readonly rung: boolean
  /** It does not wait for those who have yet to bid. */
  readonly firm: boolean
}

export interface ReadonlyFormat {
  /**
   * A `venue` runs many tables from the desk, so no phone hosts. At `home` one does, whatever the
   * head count. Null leaves it to the host and the head count.
   */
  readonly setting: 'venue' | 'home' | null
  /** Unless the host has set one. */
  readonly turnTimer: TurnTimer
  /** Null unless it has the room. While it is `open`, anything may start between games. */
  stage(): 'open' | 'running' | 'over' | null
  /** The table that someone who arrives now watches. */
  watchedTable(): number | null
  /** The tables that share a screen, if they are not the home table alone. */
  rings?(): number[]
  /** The tables that this player's phone follows, if that is not their own alone. */
  tablesOf?(player: Player): number[]
  /** The stopwatch runs only while there is one. */
  bell?(): Bell | null
  /** Whether it has paused itself. */
  isHeld?(): boolean
  /** Whether it has no time for a relaxed pace. */
  isHurried?(): boolean
  /** Whether guests may still change teams. */
  objectionToTeams?(): Refusal | undefined
  /** Best first, leaving out those who have no place. A pure function of what it is given. */
  rank(event: Event, results: readonly Result[], totals: readonly Totals[]): Placing[]
  /** The teams, best first. */
  rankTeams?(event: Event, results: readonly Result[]): TeamStanding[]
  readonly view?: FormatView
}

export type Placing = Totals &
  Pick<Standing, 'reached'> & { readonly place: number; readonly card?: Scorecard }

/** What a format adds to the room's views. */
export interface FormatView {
  /** `due` is when its wait ends. A phone is told only of its `own` players and tables. */
  room(due: number | null): (own: OwnPart | null, hosting: boolean) => Partial<FormatFields>
  player?(player: Player): Pick<PlayerView, 'entry' | 'outBecause'>
  /** Who is expected at a table for a game that has not been dealt. */
  drawnAt?(table: number): readonly string[]
  /** Whom a phone in a crowd must know, wherever they sit. */
  named(): readonly string[]
  /** Adds the phones whose views a change to its own record alters. */
  noteChange?(affected: Affected, change: RecordChange<unknown, unknown>): void
}

export interface OwnPart {
  readonly players: readonly string[]
  readonly tables: readonly number[]
}

/** Whose views some changes may have altered. Hosts and screens see all of it. */
export interface Affected {
  /** Every phone's room view, and which tables it follows. */
  everyone: boolean
  /** The room view of hosts and screens, and of every phone in a living room. */
  room: boolean
  /** The room view of the phones at these tables. */
  readonly rosters: Set<number>
  /** Everything that these phones see. */
  readonly devices: Set<string>
  /** Only the games that these phones see. */
  readonly ballots: Set<string>
  /** The game at these tables. */
  readonly games: Set<number>
}
