// A plan, which has only times of day, as it falls on one date.

import { closingTime } from '../schedule/closing'
import type { Plan } from './plan'
import { ROUND_COUNT, roundsIn, wholeNight, type Slot } from './timetable'

const MINUTE = 60_000

export interface Sitting {
  /** Null if it starts at once. */
  readonly startAt: number | null
  readonly finishBy: number | null
  /** `at` is when each begins. */
  readonly slots: readonly (Slot & { readonly at: number })[]
  /** Whether there is time for the fewest rounds. */
  readonly fits: boolean
}

function sittingFrom(plan: Plan, start: number): Omit<Sitting, 'startAt'> {
  const finishBy = closingTime(plan.finish ?? '', start)
  let end = start
  const slots = wholeNight(plan, finishBy && (finishBy - start) / MINUTE).map((slot) => {
    const at = end
    end += slot.minutes * MINUTE
    return { ...slot, at }
  })
  return { finishBy, slots, fits: roundsIn(slots) >= ROUND_COUNT.least }
}

/** From its start time, whether or not that has gone by today. */
export function asPlanned(plan: Plan, now: number): Sitting {
  const startAt = closingTime(plan.start ?? '', now)
  return { startAt, ...sittingFrom(plan, startAt ?? now) }
}

/** From its start time, or from now if that has just gone by. */
export function ifOpenedAt(plan: Plan, now: number): Sitting {
  const planned = asPlanned(plan, now)
  return (planned.startAt ?? now) > now ? planned : { startAt: null, ...sittingFrom(plan, now) }
}

/** When its last slot ends. */
export function endOf({ slots }: Sitting): number {
  return Math.max(...slots.map(({ at, minutes }) => at + minutes * MINUTE))
}
