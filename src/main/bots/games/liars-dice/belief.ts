import type { Hands } from './hands'

/** The chances of each number of matching dice, from none upwards. */
export type Distribution = readonly number[]

/** What one cup may hold. */
export interface Belief {
  readonly hands: Hands
  readonly wild: boolean
  /** The hands that are still credible, and their chances. */
  readonly credible: readonly number[]
  readonly weights: readonly number[]
  /** By face, as they are asked for. */
  readonly distributions: (Distribution | undefined)[]
}

/** A hand with less chance than this is dropped, which keeps the search quick. */
const INCREDIBLE = 0.0002

export function priorBelief(hands: Hands, wild: boolean): Belief {
  const credible = hands.all.map((_, hand) => hand)
  return { hands, wild, credible, weights: hands.chances, distributions: [] }
}

/** The chance of a move that each hand makes with these `chances`. */
export function chanceOf({ credible, weights }: Belief, chances: ArrayLike<number>): number {
  let sum = 0
  for (let at = 0; at < credible.length; at++) sum += weights[at]! * chances[credible[at]!]!
  return sum
}

/** Bayes' rule, after such a move. `slip` is the chance that any hand makes it regardless. */
export function posterior(belief: Belief, chances: ArrayLike<number>, slip = 0): Belief {
  const sum = chanceOf(belief, chances) + slip
  const credible: number[] = []
  const weights: number[] = []
  let kept = 0
  for (let at = 0; at < belief.credible.length; at++) {
    const hand = belief.credible[at]!
    const weight = (belief.weights[at]! * (chances[hand]! + slip)) / sum
    if (weight < INCREDIBLE) continue
    credible.push(hand)
    weights.push(weight)
    kept += weight
  }
  for (let at = 0; at < weights.length; at++) weights[at]! /= kept
  return { hands: belief.hands, wild: belief.wild, credible, weights, distributions: [] }
}

/** The chances that the cup holds so many of a face, and that its owner makes this move. */
export function distributionWith(
  belief: Belief,
  face: number,
  chances: ArrayLike<number> | null,
): Distribution {
  const { hands, credible, weights } = belief
  const held = hands.held(face, belief.wild)
  const distribution = Array<number>(hands.dice + 1).fill(0)
  for (let at = 0; at < credible.length; at++) {
    const hand = credible[at]!
    distribution[held[hand]!]! += chances ? weights[at]! * chances[hand]! : weights[at]!
  }
  return distribution
}

export function distributionOf(belief: Belief, face: number): Distribution {
  return (belief.distributions[face] ??= distributionWith(belief, face, null))
}

/** Two cups counted as one. */
export function convolve(one: Distribution, other: Distribution): Distribution {
  const sum = Array<number>(one.length + other.length - 1).fill(0)
  for (let first = 0; first < one.length; first++)
    for (let second = 0; second < other.length; second++)
      sum[first + second]! += one[first]! * other[second]!
  return sum
}

export function atLeast(distribution: Distribution, need: number): number {
  let sum = 0
  for (let count = Math.max(0, need); count < distribution.length; count++)
    sum += distribution[count]!
  return sum
}
