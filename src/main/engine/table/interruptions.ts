import { gameOf } from '../games/index'
import type { Night } from '../night'
import { shuffled } from '../random'
import type { Player } from '../records/people'
import type { Absence } from '../records/results'
import type { LiveTable } from '../records/tables'
import { finish, finishScored, noShowsAt } from './finishing'
import { logAbsence, logExits, logOf } from './log'
import { endReveal } from './reveal'
import { isLastHand } from './scored'
import { isRevealing, liveTable, playingAt, ringAt, viewOf } from './table'

/** False once they are out, even if only the reveal on show says so. */
function hasStake(table: LiveTable, player: string): boolean {
  if (table.scoring) return true
  const state = gameOf(table.game).nextRound(table.state, ringAt(table))
  return playingAt({ ...table, state }).includes(player)
}

/** Ends a reveal on show at this player's table, if it decides the game. */
export function settleLastReveal(night: Night, player: Player): void {
  const table = liveTable(night, player.table)
  if (!table || !isRevealing(table)) return
  if (isLastHand(night, table)) return endReveal(night, table)
  const standing = playingAt(table).filter((id) => hasStake(table, id))
  if (standing.length === 1 && standing[0] === player.id) endReveal(night, table)
}

/** A stand-in finishes each one's round, unless only one other player is still in. */
export function leaveTables(night: Night, players: readonly Player[], why: Absence): void {
  // All are marked first, so that none of them wins by outlasting another.
  const tables = players.flatMap((player) => markLeaving(night, player, why) ?? [])
  for (const number of new Set(tables)) endIfDeserted(night, number)
}

/** Returns their table's number, if they had a seat at it. */
function markLeaving(
  night: Night,
  { id, table: number, called }: Player,
  why: Absence,
): number | null {
  const table = liveTable(night, number)
  if (!table || table.leaving.includes(id)) return null
  if (!ringAt(table).includes(id)) return null
  const missed = called || hasStake(table, id) ? [id] : []
  night.tables.set(table.number, { ...table, leaving: [...table.leaving, id] })
  night.logs.set(table.number, logAbsence(logOf(night, table), missed, called ? 'absent' : why))
  return table.number
}

function endIfDeserted(night: Night, number: number): void {
  const table = liveTable(night, number)
  if (!table) return
  const [last, rival] = playingAt(table).filter((id) => !table.leaving.includes(id))
  if (rival) return
  if (isRevealing(table)) return endReveal(night, table)
  if (table.scoring) return scoreAsItStands(night, table, false)
  const noShows = noShowsAt(night, table)
  const log = logExits(logAbsence(logOf(night, table), noShows, 'absent'), playingAt(table))
  finish(night, table, { log, winner: last && !noShows.includes(last) ? last : null })
}

/** Gives a seat back while a stand-in is still finishing its round. Returns whether it could. */
export function retakeSeat(night: Night, player: Player, number: number | null): boolean {
  const table = liveTable(night, number)
  if (!table?.leaving.includes(player.id)) return false
  const log = logOf(night, table)
  const { [player.id]: absence, ...absences } = log.absences
  const leaving = table.leaving.filter((id) => id !== player.id)
  night.tables.set(table.number, { ...table, leaving })
  night.logs.set(table.number, { ...log, absences })
  night.players.patch(player.id, { table: number, called: absence === 'absent', queued: false })
  return playingAt(table).includes(player.id)
}

export function abandon(night: Night, table: LiveTable): void {
  finish(night, table, { log: logOf(night, table), winner: null, stopped: true })
}

/** The hand in play is void. */
function scoreAsItStands(night: Night, table: LiveTable, stopped: boolean): void {
  const chips = viewOf(table).chips ?? {}
  finishScored(night, table, { log: logOf(night, table), chips, stopped })
}

/** Ends a game early, as it stands. In classic play whoever leads wins, and lots settle a tie. */
export function adjudicate(night: Night, table: LiveTable): void {
  // The room has seen who lost this round, so it counts.
  if (isRevealing(table)) {
    // No hand will follow it, so no latecomer enters.
    endReveal(night, { ...table, scoring: table.scoring && { ...table.scoring, joining: [] } })
    const next = liveTable(night, table.number)
    return next && adjudicate(night, next)
  }
  if (table.scoring) return scoreAsItStands(night, table, true)
  const log = logAbsence(logOf(night, table), noShowsAt(night, table), 'absent')
  const worstFirst = gameOf(table.game)
    .ranking(table.state)
    .flatMap((equals) => shuffled(equals, night.random))
    .reverse()
  const contenders = worstFirst.filter((id) => !log.absences[id])
  const missing = worstFirst.filter((id) => log.absences[id])
  finish(night, table, {
    log: logExits(log, missing, ...contenders.map((id) => [id])),
    winner: contenders.at(-1) ?? null,
    stopped: true,
  })
}
