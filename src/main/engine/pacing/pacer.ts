import type { Countdown } from '#shared/protocol/game'
import type { StepWait } from '../format'
import { isPaused } from '../night'
import type { Reclaim } from '../records/people'
import type { Table } from '../records/tables'
import { isFormatChange, type Change } from '../schemas'
import { isRevealing, liveTable, viewOf } from '../table/table'
import { hostWait, IDLE_WAIT, requestWait, stopwatchWait, tappingWait } from './room-waits'
import { createTimers, type Clock, type Wait } from './timers'
import { clockWait, cupWait, predictionWait, thoughtWait, type Pacing } from './waits'

/** Keeps the timers in step with the night. They follow from its state, so a restart rebuilds them. */
export interface Pacer {
  notice(changes: readonly Change[]): void
  reviewAll(): void
  /** Looks again at the waits that depend on who is here. */
  reviewRoom(): void
  tableClock(table: number): Countdown | null
  /** When the format's own wait ends. */
  formatDue(): number | null
  stop(): void
}

export function createPacer(pacing: Pacing, clock: Clock): Pacer {
  const { night, bots, run } = pacing
  const timers = createTimers(clock, reviewAll)
  /** A pause does not hold these. */
  const roomTimers = createTimers(clock, reviewRoom)
  const asWait = (wait?: StepWait | null): Wait | null =>
    wait ? { ...wait, run: () => run(wait.step) } : null

  function review(number: number): void {
    const table = liveTable(night, number)
    timers.set(`${number} clock`, table ? clockWait(pacing, table) : null)
    timers.set(`${number} cup`, table ? cupWait(pacing, table) : null)
    // Before the move, which at instant pace is due at the same moment.
    timers.set(`${number} prediction`, table ? predictionWait(pacing, table) : null)
    timers.set(`${number} thought`, table ? thoughtWait(pacing, table) : null)
  }

  function reviewRoom(): void {
    timers.setPaused(isPaused(night))
    roomTimers.set('host', asWait(hostWait(night)))
    roomTimers.set('tapping', asWait(tappingWait(night)))
    roomTimers.set('idle', asWait(IDLE_WAIT))
  }

  function reviewRequest(device: string, request: Reclaim | null): void {
    roomTimers.set(`request ${device}`, asWait(request && requestWait(night, request)))
  }

  function reviewAll(): void {
    reviewRoom()
    for (const request of night.reclaims.all()) reviewRequest(request.device, request)
    timers.set('stopwatch', asWait(stopwatchWait(night)))
    timers.set('format', asWait(night.format().wait?.()))
    for (const table of night.tables.all()) review(table.number)
  }

  function showBots(before: Table | null, after: Table | null): void {
    if (!after || !isRevealing(after) || before?.turn === after.turn) return
    const view = viewOf(after)
    if (view.seats.some((seat) => night.players.get(seat.player)?.level))
      bots.witness(after.game, view)
  }

  function notice(change: Change): void {
    if (change.collection === 'tables') {
      review(Number(change.key))
      showBots(change.before, change.after)
    } else if (change.collection === 'players') {
      const { before, after } = change
      if (!after) bots.forget([change.key])
      if (before?.table) review(before.table)
    } else if (change.collection === 'reclaims') {
      reviewRequest(change.key, change.after)
    } else if (['settings', 'room'].includes(change.collection) || isFormatChange(change))
      reviewAll()
  }

  return {
    notice(changes) {
      changes.forEach(notice)
      if (changes.some(({ collection }) => collection !== 'tables' && collection !== 'stopwatch'))
        reviewRoom()
    },
    reviewAll,
    reviewRoom,
    tableClock: (table) => timers.countdown(`${table} clock`),
    formatDue: () => timers.due('format'),
    stop() {
      timers.stop()
      roomTimers.stop()
    },
  }
}
