import { recordEvent } from '../league/recording'
import type { Night } from '../night'
import { resultsOf, runningEvent } from './event'
import { standingsOf } from './standings'

export function finishEvent(night: Night, event: string, champions: readonly string[]): void {
  night.events.patch(event, { state: 'finished', champions })
  recordEvent(night, event)
}

/**
 * Ends whatever is running. Casual games are won by whoever leads. A tournament is abandoned with
 * no champion, and goes into the league only if it is to `count`.
 */
export function closeEvent(night: Night, count: boolean): void {
  const event = runningEvent(night)
  if (!event) return
  const leaders = standingsOf(event, resultsOf(night, event.id))
    .filter(({ place }) => place === 1)
    .map(({ player }) => player)
  if (event.kind === 'casual' && leaders.length > 0) return finishEvent(night, event.id, leaders)
  night.events.patch(event.id, { state: 'abandoned' })
  if (count) recordEvent(night, event.id)
}
