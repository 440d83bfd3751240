// When people challenge.

import { sigmoid, type Habit } from '../../habit-model'

/** The standing bid, as one hand sees it. */
export interface Doubt {
  /** The chance that it holds. */
  readonly holds: number
  /** The same, taking the bidder to have one of that face. */
  readonly trusting: number
  /** The chance that this hand's safest raise holds. */
  readonly raise: number
}

/** Gives the chance of a challenge. */
export type CallPolicy = (doubt: Doubt) => number

const threshold = (margin: number): number => Number(margin > 1e-9)
const each = (
  values: number[],
  prior: number,
  policy: (value: number) => CallPolicy,
): Habit<CallPolicy>[] =>
  values.map((value) => ({ prior: prior / values.length, policy: policy(value) }))

export const CALL_HABITS: readonly Habit<CallPolicy>[] = [
  // The bid is too unlikely.
  ...each(
    [0.05, 0.15, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.5, 0.6],
    3,
    (bar) => (doubt) => threshold(bar - doubt.holds),
  ),
  ...each([0.2, 0.35, 0.5], 1, (bar) => (doubt) => sigmoid(bar - doubt.holds)),
  // A challenge is a better bet than any raise.
  ...each(
    [-0.15, 0, 0, 0.15, 0.3],
    2.5,
    (edge) => (doubt) => threshold(1 - doubt.holds - doubt.raise - edge),
  ),
  ...each([0, 0.2], 1, (edge) => (doubt) => sigmoid(1 - doubt.holds - doubt.raise - edge)),
  ...each(
    [-0.15, 0, 0.15],
    1,
    (edge) => (doubt) => sigmoid(1 - doubt.trusting - doubt.raise - edge),
  ),
  // No raise is safe enough.
  ...each(
    [0.3, 0.5],
    0.6,
    (bar) => (doubt) => threshold(bar - doubt.raise) * threshold(1 - doubt.holds),
  ),
  // On a whim.
  ...each([0.15, 0.5], 0.4, (rate) => () => rate),
]
