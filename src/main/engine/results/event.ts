import type { EventKind, EventView } from '#shared/protocol/room'
import type { Night } from '../night'
import { randomId } from '../random'
import { resultKey, type Fixture, type Result, type Votes } from './result'

export interface Totals extends Votes {
  readonly player: string
  readonly games: number
  readonly wins: number
  /** One for each rival outlasted. */
  readonly points: number
}

/** What storage format 1 knew of a night in progress. It kept totals, and no results. */
export interface Carried {
  readonly games: number
  /** `place` is their place in a tournament that was over. */
  readonly totals: readonly (Totals & { readonly place: number | null })[]
}

/** A run of casual games, or a tournament. One ends before the next begins. */
export interface Event {
  readonly id: string
  readonly kind: EventKind
  readonly state: EventView['state']
  readonly startedAt: number
  /** How many games have begun. */
  readonly begun: number
  /** Empty unless it is finished. Casual games can end in a tie. */
  readonly champions: readonly string[]
  /** Removed while still in a tournament, and so without a place. */
  readonly disqualified: readonly string[]
  readonly carried: Carried | null
}

export function runningEvent(night: Night, kind: EventKind): Event | undefined {
  return night.events.all().find((event) => event.state === 'running' && event.kind === kind)
}

export function openEvent(night: Night, kind: EventKind): Event {
  const event: Event = {
    id: randomId(night.random),
    kind,
    state: 'running',
    startedAt: night.now(),
    begun: 0,
    champions: [],
    disqualified: [],
    carried: null,
  }
  night.events.set(event.id, event)
  return event
}

/** Numbers the event's next game. */
export function nextFixture(night: Night, event: string, heat: number | null): Fixture {
  const number = night.events.get(event)?.begun ?? 0
  night.events.patch(event, { begun: number + 1 })
  return { event, number, heat }
}

export function writeResult(night: Night, result: Result): void {
  const key = resultKey(result)
  if (night.results.get(key)) throw new Error(`Result ${key} is already written`)
  night.results.set(key, result)
}

/** In the order in which their games began. */
export function resultsOf(night: Night, event: string): Result[] {
  return night.find.resultsByEvent(event).sort((a, b) => a.number - b.number)
}
