import type { ClockReading } from '#shared/protocol/envelope'
import type { Clock } from '../engine/index'

/** The two clocks drift apart slowly. A step as long as this was made on purpose, or by sleep. */
const JUMP = 1000

/** Reads the clock, and first calls `onJump` if the time of day was set since the last reading. */
export function watchClock(
  clock: Clock,
  onJump: (reading: ClockReading) => void,
): () => ClockReading {
  let epoch = clock.now() - clock.elapsed()
  return () => {
    const reading = { now: clock.now(), elapsed: Math.floor(clock.elapsed()) }
    if (Math.abs(reading.now - reading.elapsed - epoch) > JUMP) {
      epoch = reading.now - reading.elapsed
      onJump(reading)
    }
    return reading
  }
}
