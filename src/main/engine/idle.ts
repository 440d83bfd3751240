import type { Night, ReadonlyNight } from './night'
import { isFormatChange, type Change } from './schemas'

/** A night ends by itself after this long with nobody joining, leaving or playing. */
const NIGHT_IDLE = 12 * 60 * 60_000
/** Activity is noted no more often than this, so that it adds nothing to a move. */
const GRAIN = 60_000

/** By the time of day, which runs on while the laptop sleeps or the app is closed. */
export function isIdle(night: ReadonlyNight): boolean {
  return night.now() - night.activity.value.at > NIGHT_IDLE
}

function isActivity(change: Change): boolean {
  return change.collection === 'players' || change.collection === 'tables' || isFormatChange(change)
}

export function noteActivity(night: Night, changes: readonly Change[]): void {
  const at = night.now()
  if (Math.abs(at - night.activity.value.at) >= GRAIN && changes.some(isActivity))
    night.activity.set({ at })
}
