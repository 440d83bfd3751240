import type { Night } from '../night'
import type { GameLog, LiveTable } from '../records/tables'
import { ringAt } from './table'

type Dealt = Pick<LiveTable, 'number' | 'game' | 'state' | 'scoring'>

/** Starts a game at this table, and seats its players there. */
export function openTable(night: Night, dealt: Dealt, log: GameLog): void {
  const { number } = dealt
  const turn = (night.tables.get(number)?.turn ?? night.room.value.lastTurn) + 1
  const table = beginRound({ ...dealt, turn })
  night.tables.set(number, table)
  night.logs.set(number, log)
  for (const id of ringAt(table)) night.players.patch(id, { table: number, queued: false })
}

export function beginRound(table: Dealt & Pick<LiveTable, 'turn'>): LiveTable {
  const fresh = { turnBegan: table.turn, timedOut: false, leaving: [], sealed: [] }
  return { ...table, over: false, ...fresh, jury: null, predictions: null }
}
