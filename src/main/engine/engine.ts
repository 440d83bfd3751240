import type { Bots } from '#shared/bots'
import { isRefusal } from '#shared/refusals'
import { newNight } from './hosting'
import { ACTIVE_SHELVES, isIdle, noteActivity } from './idling'
import { openLedger, type Change, type Records } from './ledger'
import { openNight, type Night, type Outcome } from './night'
import { createPacer, type Pacer } from './pacing/pacer'
import type { Clock } from './pacing/timers'
import { holdsPlayers } from './people/devices'
import { settleRights } from './people/rights'
import { settleTapping } from './people/seating'
import type { Random } from './random'
import { preferencesOf } from './settings'
import { endReveal } from './table/rounds'
import { isRevealing, liveTable } from './table/table'
import { advanceTournament } from './tournament/heats'

export interface EngineOptions {
  readonly saved: Records
  readonly clock: Clock
  readonly random: Random
  readonly bots: Bots
}

export interface Engine extends Pick<Pacer, 'tableClock' | 'tournamentDue'> {
  /** Free to read. It may be written only inside `run`. */
  readonly night: Night
  /** Runs a step whole or not at all: a refusal or an exception undoes what it wrote. */
  run<T>(step: () => Outcome<T>): Outcome<T>
  /** Listeners hear of each step's changes in the order in which they subscribed. */
  subscribe(listener: (changes: readonly Change[]) => void): void
  /** A device or console has connected or gone. */
  setOnline(id: string, online: boolean): void
  snapshot(wanted?: (shelf: string) => boolean): Records
  /** Sets the clocks going. */
  start(): void
  stop(): void
}

export function createEngine({ saved, clock, random, bots }: EngineOptions): Engine {
  const ledger = openLedger(saved)
  const night = openNight(ledger, random, () => clock.now())
  ledger.commit()
  const listeners: ((changes: readonly Change[]) => void)[] = []
  let running = false
  const pacer = createPacer({ night, bots, run: (step) => running && run(step) }, clock)

  function run<T>(step: () => Outcome<T>): Outcome<T> {
    if (isIdle(night)) commit(() => newNight(night, {}, null))
    return commit(step)
  }

  function commit<T>(step: () => Outcome<T>): Outcome<T> {
    try {
      const outcome = step()
      if (isRefusal(outcome)) return outcome
      advanceTournament(night)
      settleRights(night)
      settleTapping(night)
      if (ledger.wrote(ACTIVE_SHELVES)) noteActivity(night)
      announce(ledger.commit())
      return outcome
    } finally {
      ledger.rollBack()
    }
  }

  function announce(changes: readonly Change[]): void {
    if (changes.length === 0) return
    if (running) pacer.notice(changes)
    for (const listener of listeners) listener(changes)
    if (preferencesOf(night).pace === 'instant') changes.forEach(endRevealAtOnce)
  }

  /** At instant pace a challenge is acknowledged with the next round already dealt. */
  function endRevealAtOnce({ shelf, key }: Change): void {
    const table = shelf === 'tables' ? liveTable(night, Number(key)) : undefined
    if (table && isRevealing(table)) run(() => endReveal(night, table))
  }

  return {
    night,
    run,
    subscribe: (listener) => void listeners.push(listener),
    setOnline(id, online) {
      if (online) night.online.add(id)
      else night.online.delete(id)
      if (!running || !holdsPlayers(night, id)) return
      // Who is here decides host rights, and whom the tapping waits for.
      commit(() => undefined)
      pacer.reviewRoom()
    },
    snapshot: ledger.snapshot,
    tableClock: pacer.tableClock,
    tournamentDue: pacer.tournamentDue,
    start() {
      running = true
      pacer.reviewAll()
    },
    stop() {
      running = false
      pacer.stop()
    },
  }
}
