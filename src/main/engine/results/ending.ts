import { recordEvent } from '../league/recording'
import type { Night } from '../night'
import { runningEvents } from './event'

/** With no champion it is abandoned instead, and counts for nothing. */
export function finishEvent(night: Night, event: string, champions: readonly string[]): void {
  if (champions.length === 0) return abandonEvent(night, event, false)
  night.events.patch(event, { state: 'finished', champions })
  recordEvent(night, event)
}

/** It has no champion, and goes into the league only if it is to `count`. */
export function abandonEvent(night: Night, event: string, count: boolean): void {
  night.events.patch(event, { state: 'abandoned' })
  if (count) recordEvent(night, event)
}

/** Ends each running event, oldest first, in its format's way. */
export function endEvents(night: Night, count = true, spared?: string): void {
  for (const event of runningEvents(night))
    if (event.id !== spared) night.format(event.kind).endEvent(event, count)
}
