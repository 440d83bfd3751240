import type { Fields } from '#shared/protocol/commands'
import { refuse, type Outcome, type Refusal } from '#shared/refusals'
import type { Night, ReadonlyNight } from './night'
import { expireToken } from './people/devices'
import { UNCLAIMED } from './people/rights'
import { finishTapping } from './people/seating'
import { randomId, type Random } from './random'
import type { Player } from './records/people'
import type { Room } from './records/room'
import type { LiveTable } from './records/tables'
import { endEvents } from './results/ending'
import { replaceCode } from './settings'
import { clearTables } from './table/finishing'
import { abandon } from './table/interruptions'
import { endReveal } from './table/reveal'
import { HOME_TABLE, isRevealing, liveTable, liveTables } from './table/table'

export const EMPTY_TALLY = { faces: [0, 0, 0, 0, 0, 0] }

export function freshRoom(random: Random, lastTurn: number): Room {
  return {
    night: randomId(random),
    locked: false,
    paused: false,
    announcement: null,
    announcementId: '',
    seating: null,
    reclaimed: null,
    consoleTicket: null,
    lastTurn,
  }
}

export function isPlaying(night: ReadonlyNight): boolean {
  return night.format().stage() === 'running' || liveTables(night).length > 0
}

/** Every format calls this before it starts. */
export function readyRoom(night: Night, fewest = 2): Refusal | undefined {
  if (isPlaying(night)) return refuse('game-running')
  // First, since a rehearsal takes its players with it.
  if (night.format().stage() === 'over') clearRoom(night)
  if (night.players.size < fewest) return refuse('too-few')
  if (night.room.value.seating) finishTapping(night)
  night.room.patch({ paused: false })
  return undefined
}

/** The games in play that a command means by this table, or by none. */
function gamesMeant(night: Night, number: number | undefined): LiveTable[] {
  const numbers = number === undefined ? (night.format().rings?.() ?? [HOME_TABLE]) : [number]
  return numbers.flatMap((each) => liveTable(night, each) ?? [])
}

export function skip(night: Night, number?: number): Outcome {
  if (night.format().skipWait?.()) return undefined
  const tables = gamesMeant(night, number).filter(isRevealing)
  return tables.length > 0 ? tables.forEach((it) => endReveal(night, it)) : refuse('no-reveal')
}

export function endGame(night: Night, number?: number): Outcome {
  const tables = gamesMeant(night, number)
  return tables.length > 0 ? tables.forEach(night.format().endGame) : refuse('no-game')
}

export function endEarly(night: Night, { how }: Fields<'end-event'>): Outcome {
  const format = night.format()
  return format.endEarly && format.stage() === 'running' ? format.endEarly(how) : refuse('no-party')
}

export function move(night: Night, player: Player, table: number): Outcome {
  const format = night.format()
  return format.move ? format.move(player, table) : refuse('no-tournament')
}

export function startTable(night: Night, table: number): Outcome {
  const format = night.format()
  return format.startTable ? format.startTable(table) : refuse('no-tournament')
}

export function finishBy(night: Night, time: number | null): Outcome {
  const format = night.format()
  return format.finishBy ? format.finishBy(time) : refuse('no-tournament')
}

export function backToLobby(night: Night): Outcome {
  return isPlaying(night) ? refuse('game-running') : clearRoom(night)
}

/** A game that is still in play counts for nothing. */
export function clearRoom(night: Night): void {
  for (const table of liveTables(night)) abandon(night, table)
  clearTables(night, night.tables.all())
  for (const { id } of night.players.all())
    night.players.patch(id, { table: null, called: false, queued: false })
  night.format().clear?.()
  night.ballots.clear()
  night.room.patch({ paused: false })
}

export function announce(night: Night, text: string): void {
  night.room.patch({
    announcement: text || null,
    announcementId: text && randomId(night.random),
  })
}

export function changeCode(night: Night): void {
  replaceCode(night)
  expireIdlePhones(night)
}

/** Phones that hold nobody must be given a new code by someone in the room. */
export function expireIdlePhones(night: Night): void {
  for (const { id, players } of night.devices.all())
    if (players.length === 0) expireToken(night, id)
}

/**
 * The results go to the league. Settings, the room code and consoles stay, and so do the host
 * rights of the phone that asked for this, `host`.
 */
export function newNight(night: Night, count = true, host: string | null = null): void {
  clearRoom(night)
  endEvents(night, count)
  for (const { id } of night.devices.all()) expireToken(night, id)
  for (const collection of [
    night.players,
    night.departed,
    night.links,
    night.events,
    night.results,
  ])
    collection.clear()
  night.tally.set(EMPTY_TALLY)
  night.rights.set({ ...UNCLAIMED, device: host })
  night.activity.set({ at: night.now() })
  night.room.set(freshRoom(night.random, night.room.value.lastTurn))
}
