import type { Clock } from './engine/index'

export const systemClock: Clock = {
  now: () => Date.now(),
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
