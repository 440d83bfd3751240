import type { Clock } from './engine/index'

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(milliseconds, run) {
    // A timeout of 0 still waits a millisecond, which instant pace would pay at every move.
    if (milliseconds <= 0) {
      const immediate = setImmediate(run)
      return () => clearImmediate(immediate)
    }
    const timeout = setTimeout(run, milliseconds)
    return () => clearTimeout(timeout)
  },
}

/** Reports what a timer throws or rejects with, which would otherwise end the process. */
export function reportingErrors(clock: Clock, onError: (error: unknown) => void): Clock {
  return {
    now: clock.now,
    elapsed: clock.elapsed,
    after: (milliseconds, run) =>
      clock.after(milliseconds, async () => {
        try {
          await run()
        } catch (error) {
          onError(error)
        }
      }),
  }
}
