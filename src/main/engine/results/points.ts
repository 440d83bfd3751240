import type { Chips } from '#shared/games/spec'
import type { PredictionTally, Result } from '../records/results'

/** The table points of someone with as many rivals above as below. */
export const AVERAGE_POINTS = 6

/** From 2 to 10, by how many rivals have fewer chips and how many have more. Halves round up. */
export function tablePoints(chips: Chips): Record<string, number> {
  const all = Object.values(chips)
  const rivals = Math.max(1, all.length - 1)
  const points = Object.entries(chips).map(([player, own]) => {
    const lead = all.reduce((sum, other) => sum + Math.sign(own - other), 0)
    return [player, Math.round(AVERAGE_POINTS + (4 * lead) / rivals)] as const
  })
  return Object.fromEntries(points)
}

export const NO_PREDICTIONS: PredictionTally = { rightTrue: 0, rightBluff: 0, wrong: 0 }

export function balanceOf({ rightTrue, rightBluff, wrong }: PredictionTally): number {
  return rightTrue + rightBluff - wrong
}

/** It takes a right one of each kind, so that a constant answer earns nothing. */
export function qualifies({ rightTrue, rightBluff }: PredictionTally): boolean {
  return rightTrue > 0 && rightBluff > 0
}

/** Each player's predictions in these games, added up. */
export function predictionsIn(results: readonly Result[]): Map<string, PredictionTally> {
  const sums = new Map<string, PredictionTally>()
  for (const [player, tally] of results.flatMap((it) => Object.entries(it.predictions ?? {}))) {
    const sum = sums.get(player) ?? NO_PREDICTIONS
    sums.set(player, {
      rightTrue: sum.rightTrue + tally.rightTrue,
      rightBluff: sum.rightBluff + tally.rightBluff,
      wrong: sum.wrong + tally.wrong,
    })
  }
  return sums
}
