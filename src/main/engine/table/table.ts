import { specOf, type PublicView } from '#shared/games/index'
import { isIn, stillIn, type Hand, type Seat } from '#shared/games/spec'
import type { Status } from '../games/game'
import { gameOf } from '../games/index'
import type { ReadonlyNight } from '../night'
import { isAway } from '../people/player'
import type { Player } from '../records/people'
import type { LiveTable, Table } from '../records/tables'

/** A living room is a night with this one table. */
export const HOME_TABLE = 1

export function liveTable(night: ReadonlyNight, number: number | null): LiveTable | undefined {
  const table = night.tables.get(number)
  return table?.over === false ? table : undefined
}

export function liveTables(night: ReadonlyNight): LiveTable[] {
  return night.tables.all().filter((table): table is LiveTable => !table.over)
}

export function viewOf(table: Table): PublicView {
  return table.over ? table.view : gameOf(table.game).publicView(table.state)
}

export function seatsAt(table: Table): Seat[] {
  return specOf(table.game).seats(viewOf(table))
}

/** Everyone who has a seat, in or out, in play order. */
export function ringAt(table: Table): string[] {
  return viewOf(table).seats.map((seat) => seat.player)
}

/** Those of the ring who keep their seats when this round ends. */
export function stayingAt(table: LiveTable): string[] {
  return ringAt(table).filter((player) => !table.leaving.includes(player))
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
export function seatedAt(night: ReadonlyNight, player: Player): LiveTable | undefined {
  const table = liveTable(night, player.table)
  return table && isIn(seatsAt(table), player.id) ? table : undefined
}

/** Whether they have a hand to finish before they can go anywhere. */
export function isInPlay(night: ReadonlyNight, player: Player): boolean {
  return seatedAt(night, player)?.leaving.includes(player.id) === false
}

/** Everyone who began this game, whether or not they are still here. */
export function dealtIn(night: ReadonlyNight, table: Table): string[] {
  return Object.keys((table.over ? table.story : night.logs.get(table.number))?.chart ?? {})
}

/** Whether the round is being finished for this player, whatever they do. */
export function isLockedOut(table: Table, player: string): boolean {
  return !table.over && (table.leaving.includes(player) || table.sealed.includes(player))
}

export function hasStandIn(night: ReadonlyNight, table: LiveTable, id: string): boolean {
  const player = night.players.get(id)
  if (!player || isLockedOut(table, id)) return true
  return isAway(player)
}

/** Whether the hub makes this seat's next move. */
export function isAutomatic(night: ReadonlyNight, table: LiveTable, id: string): boolean {
  if (night.players.get(id)?.level || hasStandIn(night, table, id)) return true
  return table.timedOut && activeAt(table) === id
}

/** Whether this is a scored game in which the hub plays every seat. */
export function isUnattended(night: ReadonlyNight, table: LiveTable): boolean {
  return Boolean(table.scoring) && playingAt(table).every((id) => isAutomatic(night, table, id))
}
