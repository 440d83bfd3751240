import type { PublicView } from '#shared/games/index'
import { stillIn } from '#shared/games/spec'
import type { Night } from '../night'
import { idsOf, playersOf } from '../people/player'
import { scoreGame } from '../standings'
import { openLog, tellStory, type GameLog } from './story'
import { viewOf, type LiveTable } from './table'

export function logOf(night: Night, table: LiveTable): GameLog {
  return night.logs.get(table.number) ?? openLog(viewOf(table).seats)
}

export function playing(view: PublicView): string[] {
  return stillIn(view.seats).map((seat) => seat.player)
}

/** Stops waiting for those who never checked in, and names them. */
export function dismissNoShows(night: Night, table: LiveTable): string[] {
  const seated = playersOf(night, playing(viewOf(table)))
  const noShows = idsOf(seated.filter((player) => player.called && player.table === table.number))
  for (const id of noShows) night.players.patch(id, { called: false })
  return noShows
}

export function finish(
  night: Night,
  table: LiveTable,
  view: PublicView,
  log: GameLog,
  winner: string | null,
): void {
  const { number, game } = table
  const story = tellStory(log, winner)
  night.tables.set(number, {
    number,
    game,
    turn: table.turn + 1,
    over: true,
    view: { ...view, reveal: null },
    winner,
    story,
  })
  night.logs.delete(number)
  dismissNoShows(night, table)
  if (winner) scoreGame(night, story.places, winner)
}

/** Takes the tables away, and sends those who sat at them back to the room. */
export function clearTables(night: Night, numbers: readonly number[]): void {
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
