import { recordEvent } from '../league/recording'
import type { Night } from '../night'
import { resultsOf, runningEvent } from './event'
import { standingsOf } from './standings'

export function finishEvent(night: Night, event: string, champions: readonly string[]): void {
  night.events.patch(event, { state: 'finished', champions })
  recordEvent(night, event)
}

/** A run of casual games is won by whoever leads. */
export function closeCasual(night: Night): void {
  const event = runningEvent(night, 'casual')
  if (!event) return
  const leaders = standingsOf(event, resultsOf(night, event.id))
    .filter(({ place }) => place === 1)
    .map(({ player }) => player)
  if (leaders.length > 0) finishEvent(night, event.id, leaders)
  else night.events.patch(event.id, { state: 'abandoned' })
}

/** A tournament is abandoned with no champion, and goes into the league only if it is to `count`. */
export function closeEvents(night: Night, count: boolean): void {
  closeCasual(night)
  const event = runningEvent(night, 'knockout')
  if (!event) return
  night.events.patch(event.id, { state: 'abandoned' })
  if (count) recordEvent(night, event.id)
}
