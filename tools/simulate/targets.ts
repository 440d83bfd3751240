/** What is measured of a party and of a night of Rounds alike. */
export interface Run {
  /** How long it took, as a share of the plan. */
  readonly length: number
  /** A share of the guests' time. */
  readonly outOfPlay: number
}

/** For plans of `fromMinutes` or more. */
export const TARGET = { fromMinutes: 30, offPlan: 0.1, outOfPlay: 0.1 }

export function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0) / numbers.length
}

/** Every run must end on time. Time out of play is a share of all their time together. */
export function meetTarget(runs: readonly Run[]): boolean {
  const onTime = runs.every(({ length }) => Math.abs(length - 1) <= TARGET.offPlan)
  return onTime && mean(runs.map(({ outOfPlay }) => outOfPlay)) <= TARGET.outOfPlay
}
