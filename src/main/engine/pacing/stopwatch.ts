import { CLOCK_JUMP, type Clock } from './timers'

/** Time that counts towards a bell. It stands still in a pause, and while the hub is down. */
export interface PlayTime {
  /** In milliseconds. */
  read(): number
  /** The time of day at which it will show this reading. Null while it stands still. */
  timeOf(reading: number): number | null
}

export interface Stopwatch extends PlayTime {
  setRunning(running: boolean): void
}

export function createStopwatch(clock: Clock, saved: number): Stopwatch {
  let banked = saved
  let since: number | null = null
  let zero = 0

  const read = (): number => banked + (since === null ? 0 : Math.round(clock.elapsed() - since))

  return {
    read,
    timeOf(reading) {
      if (since === null) return null
      if (Math.abs(clock.now() - read() - zero) > CLOCK_JUMP) zero = clock.now() - read()
      return zero + reading
    },
    setRunning(running) {
      if (running === (since !== null)) return
      banked = read()
      since = running ? clock.elapsed() : null
      zero = clock.now() - banked
    },
  }
}
