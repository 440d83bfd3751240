import type { Night } from './night'

/** A night ends by itself after this long with nobody joining, leaving or playing. */
const NIGHT_IDLE = 12 * 60 * 60_000
/** Activity is noted no more often than this, so that it adds nothing to a move. */
const GRAIN = 60_000

export const ACTIVE_SHELVES = ['players', 'tables', 'tournament']

/** By the time of day, which runs on while the laptop sleeps or the app is closed. */
export function isIdle(night: Night): boolean {
  return night.now() - night.activity.value.at > NIGHT_IDLE
}

export function noteActivity(night: Night): void {
  const at = night.now()
  if (Math.abs(at - night.activity.value.at) >= GRAIN) night.activity.set({ at })
}
