import type { Clock } from '#main/engine/index'

export interface SimulatedClock extends Clock {
  /** Jumps from each wait to the next, until `done`. */
  runUntil(done: () => boolean): Promise<void>
}

export function createSimulatedClock(): SimulatedClock {
  /** Latest first, so that the next is the cheapest to take. */
  const waits: { readonly at: number; run: (() => unknown) | null }[] = []
  let now = 0

  return {
    now: () => now,
    elapsed: () => now,
    after(milliseconds, run) {
      const wait: (typeof waits)[0] = { at: now + milliseconds, run }
      waits.splice(waits.findLastIndex(({ at }) => at > wait.at) + 1, 0, wait)
      return () => void (wait.run = null)
    },
    async runUntil(done) {
      while (!done()) {
        const next = waits.pop()
        if (!next) throw new Error('Nothing is left to wait for')
        if (!next.run) continue
        now = next.at
        await next.run()
      }
    },
  }
}
