import type { Minds } from '#shared/minds'
import { isRefusal } from '#shared/refusals'
import { openLedger, type Change, type Records } from './ledger'
import { openNight, type Night, type Outcome } from './night'
import { createPacer, type Pacer } from './pacing/pacer'
import type { Clock } from './pacing/timers'
import type { Random } from './random'
import { preferencesOf } from './settings'
import { endReveal } from './table/rounds'
import { isRevealing, liveTable } from './table/table'
import { advanceTournament } from './tournament/heats'

export interface EngineOptions {
  readonly saved: Records
  readonly clock: Clock
  readonly random: Random
  readonly minds: Minds
}

export interface Engine extends Pick<Pacer, 'tableClock' | 'tournamentDue'> {
  /** Free to read. It may be written only inside `run`. */
  readonly night: Night
  /** Runs a step whole or not at all: a refusal or an exception undoes what it wrote. */
  run<T>(step: () => Outcome<T>): Outcome<T>
  /** Listeners hear of each step's changes in the order in which they subscribed. */
  subscribe(listener: (changes: readonly Change[]) => void): void
  snapshot(): Records
  /** Sets the clocks going. */
  start(): void
  stop(): void
}

export function createEngine({ saved, clock, random, minds }: EngineOptions): Engine {
  const ledger = openLedger(saved)
  const night = openNight(ledger, random, () => clock.now())
  ledger.commit()
  const listeners: ((changes: readonly Change[]) => void)[] = []
  let running = false
  const pacer = createPacer({ night, minds, run: (step) => running && run(step) }, clock)

  function run<T>(step: () => Outcome<T>): Outcome<T> {
    try {
      const outcome = step()
      if (isRefusal(outcome)) return outcome
      advanceTournament(night)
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
    snapshot: () => ledger.snapshot(),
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
