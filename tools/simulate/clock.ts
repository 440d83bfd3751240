import type { Clock } from '#main/engine/index'

export interface SimulatedClock extends Clock {
  /** Jumps from each wait to the next, until `done`. */
  runUntil(done: () => boolean): Promise<void>
}

export function createSimulatedClock(): SimulatedClock {
  const waits = new Set<{ readonly at: number; run(): unknown }>()
  let now = 0

  return {
    now: () => now,
    elapsed: () => now,
    after(milliseconds, run) {
      const wait = { at: now + milliseconds, run }
      waits.add(wait)
      return () => void waits.delete(wait)
    },
    async runUntil(done) {
      while (!done()) {
        const next = [...waits].reduce((soonest, wait) => (wait.at < soonest.at ? wait : soonest))
        waits.delete(next)
        now = next.at
        await next.run()
      }
    },
  }
}
