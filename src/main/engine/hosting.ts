import { LIMITS } from '#shared/limits'
import type { Fields } from '#shared/protocol/commands'
import { isRefusal, refuse, type Refusal } from '#shared/refusals'
import { EMPTY_TALLY, freshRoom, type Night, type Outcome } from './night'
import { lapse } from './people/devices'
import { UNCLAIMED } from './people/rights'
import { finishTapping } from './people/seating'
import { randomId } from './random'
import { closeCasual, closeEvents } from './results/closing'
import { nextFixture, openEvent, runningEvent } from './results/event'
import { pickLineup, replaceCode } from './settings'
import { clearTables } from './table/finishing'
import { abandon, adjudicate } from './table/interruptions'
import { deal, endReveal } from './table/rounds'
import { HOME_TABLE, isRevealing, liveTable } from './table/table'
import { openTournament } from './tournament/heats'
import { isRunning, matchAt } from './tournament/tournament'

export function isPlaying(night: Night): boolean {
  return isRunning(night) || night.tables.all().some((table) => !table.over)
}

function readyRoom(night: Night): Refusal | undefined {
  if (isPlaying(night)) return refuse('game-running')
  if (night.players.size < 2) return refuse('too-few')
  if (night.tournament.value) clearRoom(night)
  if (night.room.value.seating) finishTapping(night)
  night.room.patch({ paused: false })
  return undefined
}

export function startGame(night: Night, fields: Fields<'start'>): Outcome {
  const refusal = readyRoom(night)
  if (refusal) return refusal
  if (night.players.size > LIMITS.table) return refuse('table-full')
  const lineup = pickLineup(night, fields)
  if (isRefusal(lineup)) return lineup
  const event = runningEvent(night, 'casual') ?? openEvent(night, 'casual')
  return deal(night, HOME_TABLE, lineup, night.players.all(), nextFixture(night, event.id, null))
}

export function startTournament(night: Night, fields: Fields<'tournament'>): Outcome {
  const refusal = readyRoom(night)
  if (refusal) return refusal
  closeCasual(night)
  return openTournament(night, fields)
}

export function skipReveal(night: Night, number: number): Outcome {
  const table = liveTable(night, number)
  return table && isRevealing(table) ? endReveal(night, table) : refuse('no-reveal')
}

export function endGame(night: Night, number: number): Outcome {
  const table = liveTable(night, number)
  if (!table) return refuse('no-game')
  if (!night.tournament.value) night.room.patch({ paused: false })
  return matchAt(night, number)?.stage === 'playing'
    ? adjudicate(night, table)
    : abandon(night, table)
}

export function backToLobby(night: Night): Outcome {
  return isPlaying(night) ? refuse('game-running') : clearRoom(night)
}

export function endTournament(night: Night, { count = true }: Fields<'end-tournament'>): Outcome {
  if (!night.tournament.value) return refuse('no-tournament')
  clearRoom(night)
  return closeEvents(night, count)
}

/** A game that is still in play counts for nothing. */
function clearRoom(night: Night): void {
  const tables = night.tables.all()
  for (const table of tables) if (!table.over) abandon(night, table)
  clearTables(
    night,
    tables.map((table) => table.number),
  )
  for (const { id } of night.players.all())
    night.players.patch(id, { table: null, called: false, queued: false })
  night.tournament.set(null)
  night.ballots.clear()
  night.room.patch({ paused: false })
}

export function announce(night: Night, text: string): void {
  night.room.patch({
    announcement: text || null,
    announcementId: text && randomId(night.random),
  })
}

/** Phones that hold nobody must be given the new code by someone in the room. */
export function changeCode(night: Night): void {
  replaceCode(night)
  for (const { id, players } of night.devices.all()) if (players.length === 0) lapse(night, id)
}

/**
 * The results go to the league. Settings, the room code and consoles stay, and so do the host
 * rights of a phone that asked for this.
 */
export function newNight(
  night: Night,
  { count = true }: Fields<'new-night'>,
  sender: string | null,
): void {
  clearRoom(night)
  closeEvents(night, count)
  for (const { id } of night.devices.all()) lapse(night, id)
  for (const shelf of [night.players, night.departed, night.links, night.events, night.results])
    shelf.clear()
  night.tally.set(EMPTY_TALLY)
  night.rights.set({ ...UNCLAIMED, device: sender })
  night.activity.set({ at: night.now() })
  night.room.set(freshRoom(night.random, night.room.value.lastTurn))
}
