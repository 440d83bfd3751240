// Which face people name.

import type { Habit } from '../../habit-model'

/** A face that can be bid, as one hand sees it. */
export interface FaceOption {
  readonly face: number
  readonly held: number
  /** How many of it the lowest raise needs from other cups. */
  readonly short: number
  /** Where that raise comes among the others, from 0 for the lowest. */
  readonly step: number
  /** Whether it is the standing bid's face. */
  readonly follows: boolean
}

/** Gives a face's appeal. Trailing by 1 makes a face e times rarer. */
export type FacePolicy = (option: FaceOption) => number

/** Enough appeal to settle the matter, and a tenth of it to settle a tie. */
const ALWAYS = 1000
const TIE = ALWAYS / 10

const honest: FacePolicy = ({ held }) => ALWAYS * held
const safe: FacePolicy = ({ short }) => -ALWAYS * short

export const OPENING_FACES: readonly Habit<FacePolicy>[] = [
  { prior: 3, policy: (option) => honest(option) + TIE * option.face },
  { prior: 1, policy: (option) => honest(option) - TIE * option.face },
  { prior: 1, policy: honest },
  { prior: 1.5, policy: ({ held }) => 1.5 * held },
  { prior: 1, policy: () => 0 },
  { prior: 0.3, policy: ({ held }) => -2 * held },
]

export const RAISING_FACES: readonly Habit<FacePolicy>[] = [
  ...OPENING_FACES.map(({ prior, policy }) => ({ prior: prior / 2, policy })),
  { prior: 3, policy: (option) => safe(option) - TIE * option.step },
  { prior: 0.7, policy: (option) => safe(option) + TIE * option.face },
  { prior: 1, policy: (option) => safe(option) + TIE * option.held },
  { prior: 1.5, policy: ({ short }) => -1.5 * short },
  { prior: 0.8, policy: (option) => safe(option) + 0.7 * ALWAYS * Number(option.follows) },
  { prior: 0.8, policy: ({ short, follows }) => 1.5 * (Number(follows) - short) },
  { prior: 0.4, policy: ({ follows }) => ALWAYS * Number(follows) },
  { prior: 0.4, policy: ({ step }) => -ALWAYS * step },
  // The lowest raise that needs little from other cups, whatever lies beyond it.
  ...[1, 2].map((enough) => ({
    prior: 0.4,
    policy: ({ short, step }: FaceOption) => -ALWAYS * Math.max(short, enough) - TIE * step,
  })),
]
