import type { EventKind } from '#shared/protocol/room'
import type { Night, ReadonlyNight } from '../night'
import { randomId } from '../random'
import { resultKey, type Event, type Fixture, type Result } from '../records/results'

export function runningEvents(night: ReadonlyNight): Event[] {
  return night.events.all().filter(({ state }) => state === 'running')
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

/** A removed player has no place, until they are let back in. */
export function setDisqualified(
  night: Night,
  running: string | undefined,
  player: string,
  disqualified: boolean,
): void {
  const event = night.events.get(running)
  if (!event || event.disqualified.includes(player) === disqualified) return
  const others = event.disqualified.filter((id) => id !== player)
  night.events.patch(event.id, { disqualified: disqualified ? [...others, player] : others })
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
export function resultsOf(night: ReadonlyNight, event: string): Result[] {
  return night.find.resultsByEvent(event).sort((a, b) => a.number - b.number)
}
