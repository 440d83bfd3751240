import { specOf, type Lineup, type Rules } from '#shared/games/index'
import { gameOf } from '../games/index'
import type { Night } from '../night'
import { idsOf, inRingOrder } from '../people/player'
import type { Player } from '../records/people'
import type { Fixture } from '../records/results'
import type { GameLog, LiveTable } from '../records/tables'
import { openLog } from './log'
import { ringAt } from './table'

/** Starts a classic game, which is played until one player is left. */
export function deal(
  night: Night,
  number: number,
  { game, rules }: Lineup,
  players: readonly Player[],
  fixture: Fixture | null,
): void {
  const state = gameOf(game).setup(playOrder(players, rules), rules, night.random)
  const seats = specOf(game).seats(gameOf(game).publicView(state))
  openTable(night, { number, game, state }, openLog(seats, fixture))
}

export function playOrder(players: readonly Player[], rules: Rules): string[] {
  const ring = idsOf(inRingOrder(players))
  return rules.direction === 'clockwise' ? ring : ring.reverse()
}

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

/** What follows a reveal, before it is stored. */
export interface NextRound {
  readonly next: LiveTable
  readonly log: GameLog
}
