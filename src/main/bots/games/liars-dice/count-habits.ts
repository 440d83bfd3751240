// How high people bid, once they have chosen a face.

import type { Habit } from '../../habit-model'

/** A chosen face, as one hand sees it. */
export interface CountOption {
  readonly lowest: number
  readonly held: number
  /** How many of it the other cups hold on average. */
  readonly elsewhere: number
  /** How many the table holds on average, to someone who has not looked. */
  readonly average: number
  /** The highest count that holds with at least this chance. */
  readonly upTo: (chance: number) => number
}

export interface CountPolicy {
  readonly aim: (option: CountOption) => number
  /** The chance of bidding the aim, one more, two more and so on. */
  readonly spread: readonly number[]
}

const EXACTLY = [1]
const ROUGHLY = [0.3, 0.45, 0.2, 0.05]
const OR_MORE = [0.6, 0.28, 0.12]

const habit = (prior: number, aim: CountPolicy['aim'], spread = EXACTLY): Habit<CountPolicy> => ({
  prior,
  policy: { aim, spread },
})

const BY_THE_ODDS = [
  habit(2, ({ upTo }) => upTo(0.5)),
  habit(1, ({ upTo }) => upTo(0.65)),
  habit(1, ({ upTo }) => upTo(0.8)),
  habit(0.3, ({ upTo }) => upTo(0.35)),
  habit(1, ({ held, elsewhere }) => held + Math.floor(elsewhere)),
  habit(0.5, ({ held, elsewhere }) => held + Math.floor(elsewhere) - 1),
  habit(0.7, ({ held }) => held),
  habit(1.5, ({ upTo }) => upTo(0.65) - 1, ROUGHLY),
  habit(1, ({ average }) => Math.floor(average) - 1, ROUGHLY),
]

export const OPENING_COUNTS: readonly Habit<CountPolicy>[] = [
  ...BY_THE_ODDS,
  habit(1.2, () => 1),
  habit(0.5, () => 1, OR_MORE),
  habit(0.5, ({ average }) => Math.floor(average)),
  habit(0.3, ({ average }) => Math.floor(average) - 1),
  habit(0.3, ({ average }) => Math.floor(average), OR_MORE),
]

export const RAISING_COUNTS: readonly Habit<CountPolicy>[] = [
  ...BY_THE_ODDS,
  habit(14, ({ lowest }) => lowest),
  habit(2, ({ lowest }) => lowest, OR_MORE),
]
