// Which face people name.

import type { Habit } from '../reading'

/** A face that can be bid, as one hand sees it. */
export interface Naming {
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
export type FaceWay = (naming: Naming) => number

/** Enough appeal to settle the matter, and a tenth of it to settle a tie. */
const ALWAYS = 1000
const TIE = ALWAYS / 10

const honest: FaceWay = ({ held }) => ALWAYS * held
const safe: FaceWay = ({ short }) => -ALWAYS * short

const EITHER: readonly Habit<FaceWay>[] = [
  { common: 3, way: (naming) => honest(naming) + TIE * naming.face },
  { common: 1, way: (naming) => honest(naming) - TIE * naming.face },
  { common: 1, way: honest },
  { common: 1.5, way: ({ held }) => 1.5 * held },
  { common: 1, way: () => 0 },
  { common: 0.3, way: ({ held }) => -2 * held },
]

export const OPENING_FACES = EITHER

export const RAISING_FACES: readonly Habit<FaceWay>[] = [
  ...EITHER.map(({ common, way }) => ({ common: common / 2, way })),
  { common: 3, way: (naming) => safe(naming) - TIE * naming.step },
  { common: 0.7, way: (naming) => safe(naming) + TIE * naming.face },
  { common: 1, way: (naming) => safe(naming) + TIE * naming.held },
  { common: 1.5, way: ({ short }) => -1.5 * short },
  { common: 0.8, way: (naming) => safe(naming) + 0.7 * ALWAYS * Number(naming.follows) },
  { common: 0.8, way: ({ short, follows }) => 1.5 * (Number(follows) - short) },
  { common: 0.4, way: ({ follows }) => ALWAYS * Number(follows) },
  { common: 0.4, way: ({ step }) => -ALWAYS * step },
  // The lowest raise that needs little from other cups, whatever lies beyond it.
  ...[1, 2].map((enough) => ({
    common: 0.4,
    way: ({ short, step }: Naming) => -ALWAYS * Math.max(short, enough) - TIE * step,
  })),
]
