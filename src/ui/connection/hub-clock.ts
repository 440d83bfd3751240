import type { ClockReading } from '#shared/protocol/envelope'

/** The hub's two clocks, kept by this page's monotonic one. Setting this device's changes neither. */
export interface HubClock {
  now(): number
  /** Null until the hub has told it. */
  elapsed(): number | null
  /** Forgets `elapsed`, since the next hub to answer may have restarted. */
  reset(): void
  /** Takes a reading that was asked for at that `performance.now()`. */
  read(reading: Partial<ClockReading>, askedAt: number): void
}

export function createHubClock(): HubClock {
  /** What to add to `performance.now()` for each clock. */
  let toNow = Date.now() - performance.now()
  let toElapsed: number | null = null

  return {
    now: () => Math.round(performance.now() + toNow),
    elapsed: () => (toElapsed === null ? null : performance.now() + toElapsed),
    reset: () => void (toElapsed = null),
    read({ now, elapsed }, askedAt) {
      if (now === undefined) return
      if (elapsed === undefined) return void (toNow = now - performance.now())
      // It was taken between the question and the answer, so a slow answer corrects little.
      const [least, most] = [elapsed - performance.now(), elapsed - askedAt]
      toElapsed = Math.min(Math.max(toElapsed ?? least, least), most)
      toNow = toElapsed + now - elapsed
    },
  }
}
