import { specOf, type GameId, type PublicView } from '#shared/games/index'
import { isIn, stillIn, type Hand, type Seat } from '#shared/games/spec'
import type { Story, Vote } from '#shared/protocol/game'
import type { Status } from '../games/game'
import { gameOf } from '../games/index'
import type { Night } from '../night'
import type { Player } from '../people/player'

/** A living room is a night with this one table. */
export const HOME_TABLE = 1

interface AnyTable {
  readonly number: number
  readonly game: GameId
  readonly turn: number
}

export interface LiveTable extends AnyTable {
  readonly over: false
  /** The game's own state. It holds the hidden dice. */
  readonly state: object
  /** The turn at which the active player came on turn. A turn may be several actions. */
  readonly turnBegan: number
  /** The turn timer ran out, so a stand-in makes this one move. */
  readonly timedOut: boolean
  /** Their seats go when the round ends. */
  readonly leaving: readonly string[]
  /** Moved to another phone after rolling, so their hands stay hidden until the round ends. */
  readonly sealed: readonly string[]
  /** The votes on the challenged bid, during a reveal. */
  readonly jury: Readonly<Record<string, Vote>> | null
}

/** Holds only what was public, so no hidden die outlives its game. */
export interface FinishedTable extends AnyTable {
  readonly over: true
  readonly view: PublicView
  readonly winner: string | null
  readonly story: Story
}

export type Table = LiveTable | FinishedTable

export function liveTable(night: Night, number: number | null): LiveTable | undefined {
  const table = number === null ? undefined : night.tables.get(number)
  return table?.over === false ? table : undefined
}

export function viewOf(table: Table): PublicView {
  return table.over ? table.view : gameOf(table.game).publicView(table.state)
}

export function seatsAt(table: Table): Seat[] {
  return specOf(table.game).seats(viewOf(table))
}

/** Who is still in, in play order. */
export function playingAt(table: Table): string[] {
  return stillIn(seatsAt(table)).map((seat) => seat.player)
}

export function statusAt(table: Table): Status {
  return table.over ? { phase: 'over' } : gameOf(table.game).status(table.state)
}

export function activeAt(table: Table): string | null {
  const status = statusAt(table)
  return status.phase === 'play' ? status.active : null
}

export function isRevealing(table: Table): boolean {
  return statusAt(table).phase === 'reveal'
}

export function handAt(table: Table, player: string): Hand | null {
  return table.over ? null : gameOf(table.game).privateView(table.state, player)
}

/** The game in progress in which this player is still in. */
export function seatedAt(night: Night, player: Player): LiveTable | undefined {
  const table = liveTable(night, player.table)
  return table && isIn(seatsAt(table), player.id) ? table : undefined
}

/** Everyone who began this game, whether or not they are still here. */
export function dealtIn(night: Night, table: Table): string[] {
  return Object.keys((table.over ? table.story : night.logs.get(table.number))?.chart ?? {})
}

/** Whether the round is being finished for this player, whatever they do. */
export function isLockedOut(table: Table, player: string): boolean {
  return !table.over && (table.leaving.includes(player) || table.sealed.includes(player))
}

export function hasStandIn(night: Night, table: LiveTable, id: string): boolean {
  const player = night.players.get(id)
  if (!player || isLockedOut(table, id)) return true
  return player.standIn !== null || player.called
}

/** Whether the hub makes this seat's next move. */
export function isAutomatic(night: Night, table: LiveTable, id: string): boolean {
  if (night.players.get(id)?.level || hasStandIn(night, table, id)) return true
  return table.timedOut && activeAt(table) === id
}
