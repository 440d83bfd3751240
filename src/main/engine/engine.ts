import type { Bots } from '#shared/bots'
import type { Answer, HelloFields, Request, StepType } from '#shared/protocol/commands'
import { isRefusal, type Outcome } from '#shared/refusals'
import { HANDLERS } from './commands'
import type { StepNews } from './format'
import { isPlaying, newNight } from './hosting'
import { isIdle, noteActivity } from './idle'
import { CELL_KEY, openLedger } from './ledger'
import { isPaused, type ReadonlyNight, type Secrets } from './night'
import { openNight } from './open-night'
import { createPacer, type Pacer } from './pacing/pacer'
import { saveStopwatch } from './pacing/room-waits'
import { createStopwatch } from './pacing/stopwatch'
import type { Clock } from './pacing/timers'
import { objectionTo, type Client } from './people/clients'
import { holdsPlayers } from './people/devices'
import { greet, type Admission, type Visitor } from './people/greeting'
import { settleRights } from './people/rights'
import { settleTapping } from './people/seating'
import type { Random } from './random'
import type { Venue } from './records/venue'
import { restoreVenue } from './restoring'
import type { Change, CollectionName, Model, Snapshot } from './schemas'
import { preferencesOf } from './settings'
import { noteAbsences } from './table/absence'
import { endReveal } from './table/reveal'
import { isRevealing, isUnattended, liveTable } from './table/table'

export interface EngineOptions {
  readonly saved: Snapshot
  readonly clock: Clock
  readonly random: Random
  readonly secrets: Secrets
  readonly bots: Bots
  /** A night does not end for lack of activity while a game is unfinished. */
  readonly keepsGames?: boolean
}

export interface Engine extends Pick<Pacer, 'tableClock' | 'formatDue'> {
  readonly night: ReadonlyNight
  /** Runs a command as one step, whole or not at all: a refusal or an exception undoes it. */
  execute<Type extends StepType>(
    sender: Client,
    command: Request<Type>,
  ): Outcome<Answer<Type> | void>
  /** Decides which client a new connection is, as one step. */
  greet(visitor: Visitor, hello: HelloFields): Outcome<Admission>
  /** Puts a backup's settings and league in place, as one step. */
  restore(venue: Venue): Outcome
  /** A device or console has connected or gone. */
  setOnline(id: string, online: boolean): void
  /** Listeners hear of each step's changes in the order in which they subscribed. */
  subscribe(listener: (changes: readonly Change[]) => void): void
  snapshot(wanted?: (collection: CollectionName) => boolean): Snapshot
  /** Sets the clocks going. The `port` is remembered, for phones to find after a restart. */
  start(port?: number): void
  stop(): void
}

function newsOf(changes: readonly Change[]): StepNews {
  return {
    players: changes.filter(({ collection }) => collection === 'players').map(({ key }) => key),
    ended: changes.flatMap(({ collection, before, after }) =>
      collection === 'tables' && before?.over === false && after?.over ? after.number : [],
    ),
  }
}

export function createEngine(options: EngineOptions): Engine {
  const { saved, clock, random, secrets, bots, keepsGames } = options
  const ledger = openLedger<Model>(saved)
  const online = new Set<string>()
  const playTime = createStopwatch(clock, saved.stopwatch?.[CELL_KEY]?.reading ?? 0)
  const night = openNight(ledger, { online, random, secrets, playTime, now: () => clock.now() })
  ledger.commit()
  const listeners: ((changes: readonly Change[]) => void)[] = []
  let running = false
  const pacer = createPacer({ night, bots, run: (step) => running && run(step) }, clock)

  function run<T>(step: () => Outcome<T>): Outcome<T> {
    if (isIdle(night) && !(keepsGames && isPlaying(night))) commit(() => newNight(night))
    return commit(step)
  }

  function commit<T>(step: () => Outcome<T>): Outcome<T> {
    try {
      const outcome = step()
      if (isRefusal(outcome)) return outcome
      const news = newsOf(ledger.pending())
      noteAbsences(night, news.players)
      night.format().advance?.(news)
      settleRights(night)
      settleTapping(night)
      const changes = ledger.pending()
      noteActivity(night, changes)
      if (changes.length > 0) saveStopwatch(night)
      windStopwatch()
      announce(ledger.commit())
      return outcome
    } finally {
      ledger.rollBack()
    }
  }

  function windStopwatch(): void {
    playTime.setRunning(running && Boolean(night.format().bell?.()) && !isPaused(night))
  }

  function announce(changes: readonly Change[]): void {
    if (changes.length === 0) return
    if (running) pacer.notice(changes)
    for (const listener of listeners) listener(changes)
    if (preferencesOf(night).pace === 'instant') changes.forEach(endRevealAtOnce)
  }

  /** At instant pace a challenge is acknowledged with the next round already dealt. */
  function endRevealAtOnce({ collection, key }: Change): void {
    const table = collection === 'tables' ? liveTable(night, Number(key)) : undefined
    if (table && isRevealing(table) && !isUnattended(night, table))
      run(() => endReveal(night, table))
  }

  return {
    night,
    execute: (sender, command) =>
      run(
        () =>
          objectionTo(night, sender, command) ??
          HANDLERS[command.type](night, command.fields, sender),
      ),
    greet: (visitor, hello) => run(() => greet(night, visitor, hello)),
    restore: (venue) => run(() => restoreVenue(night, venue)),
    setOnline(id, isOnline) {
      if (isOnline) online.add(id)
      else online.delete(id)
      if (!running || !holdsPlayers(night, id)) return
      // Who is here decides host rights, and whom the tapping waits for.
      commit(() => undefined)
      pacer.reviewRoom()
    },
    subscribe: (listener) => void listeners.push(listener),
    snapshot: ledger.snapshot,
    tableClock: pacer.tableClock,
    formatDue: pacer.formatDue,
    start(port) {
      if (port) run(() => night.settings.patch({ port }))
      running = true
      windStopwatch()
      pacer.reviewAll()
    },
    stop() {
      running = false
      windStopwatch()
      pacer.stop()
    },
  }
}
