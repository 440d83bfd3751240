import { wireView } from '../games/wire'
import type { Night, ReadonlyNight } from '../night'
import { idsOf, playersOf } from '../people/player'
import type { GameLog, LiveTable, Table } from '../records/tables'
import { writeResult } from '../results/event'
import { openLog, seatResults, tellStory } from './story'
import { playingAt, seatsAt, viewOf } from './table'

export function logOf(night: ReadonlyNight, table: LiveTable): GameLog {
  return night.logs.get(table.number) ?? openLog(seatsAt(table), null)
}

/** Those who were called to this table and have not checked in. */
export function noShowsAt(night: ReadonlyNight, table: LiveTable): string[] {
  const seated = playersOf(night, playingAt(table))
  return idsOf(seated.filter((player) => player.called && player.table === table.number))
}

export function stopWaitingFor(night: Night, noShows: readonly string[]): void {
  for (const id of noShows) night.players.patch(id, { called: false })
}

export interface Ending {
  readonly log: GameLog
  readonly winner: string | null
  /** The host ended it. */
  readonly stopped?: boolean
}

export function finish(night: Night, table: LiveTable, ending: Ending): void {
  const { number, game } = table
  const { log, winner, stopped = false } = ending
  const view = viewOf(table)
  const story = { ...tellStory(log, winner), stopped }
  stopWaitingFor(night, noShowsAt(night, table))
  night.tables.set(number, {
    number,
    game,
    turn: table.turn + 1,
    over: true,
    view: wireView(game, { ...view, reveal: null }),
    winner,
    story,
  })
  night.logs.delete(number)
  if (!log.fixture) return
  writeResult(night, {
    ...log.fixture,
    lineup: { game, rules: view.rules },
    endedAt: night.now(),
    ending: winner === null ? 'void' : stopped ? 'stopped' : 'won',
    seats: seatResults(log, winner),
    jury: log.jury,
    reveals: log.reveals,
    awards: story.awards,
  })
}

/** Takes the tables away, and sends those who sat at them back to the room. */
export function clearTables(night: Night, tables: readonly Pick<Table, 'number'>[]): void {
  const numbers = tables.map((table) => table.number)
  for (const number of numbers) {
    const turn = night.tables.get(number)?.turn ?? 0
    night.room.patch({ lastTurn: Math.max(night.room.value.lastTurn, turn) })
    night.tables.delete(number)
    night.logs.delete(number)
  }
  for (const { id, table } of night.players.all()) {
    if (table !== null && numbers.includes(table))
      night.players.patch(id, { table: null, called: false })
  }
}
