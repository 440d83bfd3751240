import * as v from 'valibot'
import { GAME_IDS } from '../games/index'
import { LIMITS } from '../limits'
import type { Parsed } from '../schema'
import { LONGEST_BREAK, ROUND_COUNT, ROUND_MINUTES } from './timetable'

export function wholeFrom(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
}

/** Empty for a prize that is not given. */
const prize = v.pipe(v.string(), v.trim(), v.maxLength(LIMITS.prizeLength))
const timeOfDay = v.nullable(v.pipe(v.string(), v.isoTime()))

/** What a night of Rounds is played by. */
export const Terms = v.object({
  rounds: wholeFrom(ROUND_COUNT.least, ROUND_COUNT.most),
  minutes: wholeFrom(ROUND_MINUTES.least, ROUND_MINUTES.most),
  breakMinutes: wholeFrom(0, LONGEST_BREAK),
  /** Null lets the games take turns. */
  game: v.nullable(v.picklist(GAME_IDS)),
  stay: v.boolean(),
  teams: v.boolean(),
  prizes: v.object({ first: prize, second: prize, third: prize, team: prize, side: prize }),
})
export type Terms = Parsed<typeof Terms>

/** A night as staff plan it, for any date. Times of day are `HH:MM`. */
export const Plan = v.object({ ...Terms.entries, start: timeOfDay, finish: timeOfDay })
export type Plan = Parsed<typeof Plan>
