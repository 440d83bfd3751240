import type { Countdown } from '#shared/protocol/game'
import type { Change } from '../ledger'
import type { Player } from '../people/player'
import { isRevealing, liveTable, viewOf, type Table } from '../table/table'
import { createTimers, type Clock } from './timers'
import { clockWait, cupWait, thoughtWait, tournamentWait, type Pacing } from './waits'

/** Keeps the timers in step with the night. They follow from its state, so a restart rebuilds them. */
export interface Pacer {
  notice(changes: readonly Change[]): void
  reviewAll(): void
  tableClock(table: number): Countdown | null
  /** When check-in closes or the break ends. */
  tournamentDue(): number | null
  stop(): void
}

const TOURNAMENT = 'tournament'

export function createPacer(pacing: Pacing, clock: Clock): Pacer {
  const { night, minds } = pacing
  const timers = createTimers(clock, reviewAll)

  function review(number: number): void {
    const table = liveTable(night, number)
    timers.set(`${number} clock`, table ? clockWait(pacing, table) : null)
    timers.set(`${number} cup`, table ? cupWait(pacing, table) : null)
    timers.set(`${number} thought`, table ? thoughtWait(pacing, table) : null)
  }

  function reviewAll(): void {
    timers.setPaused(night.room.value.paused)
    timers.set(TOURNAMENT, tournamentWait(pacing))
    for (const table of night.tables.all()) review(table.number)
  }

  function showBots({ before, after }: Change<Table>): void {
    if (!after || !isRevealing(after) || before?.turn === after.turn) return
    const view = viewOf(after)
    if (view.seats.some((seat) => night.players.get(seat.player)?.level))
      minds.witness(after.game, view)
  }

  function notice(change: Change): void {
    if (change.shelf === 'tables') {
      review(Number(change.key))
      showBots(change as Change<Table>)
    } else if (change.shelf === 'players') {
      const { before, after } = change as Change<Player>
      if (!after) minds.forget([change.key])
      if (before?.table) review(before.table)
    } else if (['settings', 'room', 'tournament'].includes(change.shelf)) reviewAll()
  }

  return {
    notice: (changes) => changes.forEach(notice),
    reviewAll,
    tableClock: (table) => timers.countdown(`${table} clock`),
    tournamentDue: () => timers.due(TOURNAMENT),
    stop: () => timers.stop(),
  }
}
