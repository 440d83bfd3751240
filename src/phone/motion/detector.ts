type Vector = readonly [number, number, number]

/** `accelerationIncludingGravity` in m/s², at an event's `timeStamp` in milliseconds. */
export interface Sample {
  readonly at: number
  readonly force: Vector
}

/** Walking peaks near 6 m/s² and a jog near 10; a lazy shake passes 15. */
const STROKE_FORCE = 11
/** Handing a phone over is one push and one stop, and putting it down adds a knock. */
const STROKES_TO_START = 5
/** A hand cannot turn round faster than this, but a knocked table rings faster. */
const SHORTEST_STROKE_MS = 45
export const LONGEST_STROKE_MS = 280
const GRAVITY_LAG_MS = 200

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]

function minus(a: Vector, b: Vector, share = 1): Vector {
  return [a[0] - b[0] * share, a[1] - b[1] * share, a[2] - b[2] * share]
}

/**
 * Takes samples in order, and says of each whether the phone is being shaken.
 *
 * A shake is a run of hard strokes, each against the last. Only sizes and angles are used, since
 * platforms disagree on the sign of each axis.
 */
export function createShakeDetector(): (sample: Sample) => boolean {
  let gravity: Sample | undefined
  let stroke: Sample | undefined
  let strokes = 0

  function withoutGravity({ at, force }: Sample): Vector {
    gravity ??= { at, force }
    const push = minus(force, gravity.force)
    const kept = Math.exp((gravity.at - at) / GRAVITY_LAG_MS)
    gravity = { at, force: minus(force, push, kept) }
    return minus(force, gravity.force)
  }

  return (sample) => {
    const force = withoutGravity(sample)
    if (stroke && sample.at - stroke.at > LONGEST_STROKE_MS) {
      stroke = undefined
      strokes = 0
    }
    const turned =
      !stroke || (sample.at - stroke.at >= SHORTEST_STROKE_MS && dot(force, stroke.force) < 0)
    if (turned && Math.hypot(...force) >= STROKE_FORCE) {
      stroke = { at: sample.at, force }
      strokes++
    }
    return strokes >= STROKES_TO_START
  }
}

/** Null for the empty event that a device with no sensor sends. */
export function sampleOf(
  event: Pick<DeviceMotionEvent, 'accelerationIncludingGravity' | 'timeStamp'>,
): Sample | null {
  const reading = event.accelerationIncludingGravity
  const force = [reading?.x ?? NaN, reading?.y ?? NaN, reading?.z ?? NaN] as const
  return force.every(Number.isFinite) ? { at: event.timeStamp, force } : null
}
