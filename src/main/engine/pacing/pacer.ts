import type { Countdown } from '#shared/protocol/game'
import type { Change } from '../ledger'
import { isPaused } from '../night'
import type { Player } from '../people/player'
import type { Reclaim } from '../people/reclaiming'
import { isRevealing, liveTable, viewOf, type Table } from '../table/table'
import { hostWait, idleWait, requestWait, tappingWait } from './room-waits'
import { createTimers, type Clock } from './timers'
import { clockWait, cupWait, thoughtWait, tournamentWait, type Pacing } from './waits'

/** Keeps the timers in step with the night. They follow from its state, so a restart rebuilds them. */
export interface Pacer {
  notice(changes: readonly Change[]): void
  reviewAll(): void
  /** Looks again at the waits that depend on who is here. */
  reviewRoom(): void
  tableClock(table: number): Countdown | null
  /** When check-in closes or the break ends. */
  tournamentDue(): number | null
  stop(): void
}

const TOURNAMENT = 'tournament'

export function createPacer(pacing: Pacing, clock: Clock): Pacer {
  const { night, bots } = pacing
  const timers = createTimers(clock, reviewAll)
  /** A pause does not hold these. */
  const roomTimers = createTimers(clock, reviewRoom)

  function review(number: number): void {
    const table = liveTable(night, number)
    timers.set(`${number} clock`, table ? clockWait(pacing, table) : null)
    timers.set(`${number} cup`, table ? cupWait(pacing, table) : null)
    timers.set(`${number} thought`, table ? thoughtWait(pacing, table) : null)
  }

  function reviewRoom(): void {
    roomTimers.set('host', hostWait(pacing))
    roomTimers.set('tapping', tappingWait(pacing))
    roomTimers.set('idle', idleWait(pacing))
  }

  function reviewRequest(device: string, request: Reclaim | null): void {
    roomTimers.set(`request ${device}`, request && requestWait(pacing, request))
  }

  function reviewAll(): void {
    reviewRoom()
    for (const request of night.reclaims.all()) reviewRequest(request.device, request)
    timers.setPaused(isPaused(night))
    timers.set(TOURNAMENT, tournamentWait(pacing))
    for (const table of night.tables.all()) review(table.number)
  }

  function showBots({ before, after }: Change<Table>): void {
    if (!after || !isRevealing(after) || before?.turn === after.turn) return
    const view = viewOf(after)
    if (view.seats.some((seat) => night.players.get(seat.player)?.level))
      bots.witness(after.game, view)
  }

  function notice(change: Change): void {
    if (change.shelf === 'tables') {
      review(Number(change.key))
      showBots(change as Change<Table>)
    } else if (change.shelf === 'players') {
      const { before, after } = change as Change<Player>
      if (!after) bots.forget([change.key])
      if (before?.table) review(before.table)
    } else if (change.shelf === 'reclaims') {
      reviewRequest(change.key, (change as Change<Reclaim>).after)
    } else if (['settings', 'room', 'tournament'].includes(change.shelf)) reviewAll()
  }

  return {
    notice(changes) {
      changes.forEach(notice)
      if (changes.some(({ shelf }) => shelf !== 'tables')) reviewRoom()
    },
    reviewAll,
    reviewRoom,
    tableClock: (table) => timers.countdown(`${table} clock`),
    tournamentDue: () => timers.due(TOURNAMENT),
    stop() {
      timers.stop()
      roomTimers.stop()
    },
  }
}
