import { stillIn } from '#shared/games/spec'
import type { Night } from '../night'
import type { Player } from '../people/player'
import { shuffled } from '../random'
import { dismissNoShows, finish, logOf, playing } from './finishing'
import { endReveal } from './rounds'
import { logExits } from './story'
import { isRevealing, liveTable, viewOf, type LiveTable } from './table'

/** A stand-in finishes the round, unless only one other player is still in. */
export function leaveTable(night: Night, player: Player): void {
  const seated = liveTable(night, player.table)
  if (!seated || !viewOf(seated).seats.some((seat) => seat.player === player.id)) return
  const table = { ...seated, leaving: [...seated.leaving, player.id] }
  const view = viewOf(table)
  const [winner = null, rival] = playing(view).filter((id) => !table.leaving.includes(id))
  if (rival) return night.tables.set(table.number, table)
  if (isRevealing(table)) return endReveal(night, table)
  finish(night, table, view, logExits(logOf(night, table), playing(view)), winner)
}

export function abandon(night: Night, table: LiveTable): void {
  finish(night, table, viewOf(table), logOf(night, table), null)
}

/** Ends a game early in favour of whoever has most left. Lots settle a tie. */
export function adjudicate(night: Night, table: LiveTable): void {
  // The room has seen who lost this round, so it counts.
  if (isRevealing(table)) {
    endReveal(night, table)
    const next = liveTable(night, table.number)
    return next && adjudicate(night, next)
  }
  const view = viewOf(table)
  const seats = shuffled(stillIn(view.seats), night.random).sort((a, b) => a.dice - b.dice)
  const missing = [...table.leaving, ...dismissNoShows(night, table)]
  const present = (id: string): boolean => !missing.includes(id)
  const worstFirst = seats.map((seat) => seat.player)
  const contenders = worstFirst.filter(present)
  const absent = worstFirst.filter((id) => !present(id))
  const log = logExits(logOf(night, table), absent, ...contenders.map((id) => [id]))
  finish(night, table, view, log, contenders.at(-1) ?? null)
}
