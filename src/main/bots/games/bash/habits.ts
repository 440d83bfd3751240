// How people play Bash. A score is its rank, and `floor` is the lowest that the claimant could say.

import { chanceOf, rank, SCORES } from '#shared/games/bash/scores'
import { sigmoid, type Habit } from '../../habit-model'

export const RANKS = SCORES.map((_, index) => index)
export const TOP = SCORES.length - 1
export const THROWS = SCORES.map((score) => chanceOf([score]))

/** The chance of throwing each rank or better. */
const REACHING = RANKS.map((from) => chanceOf(SCORES.slice(from)))

/** Gives the chance of a challenge. */
export type CallPolicy = (floor: number, claim: number) => number

/** Gives the chance of making this claim on this throw. */
export type ClaimPolicy = (floor: number, claim: number, thrown: number) => number

export const CALL_HABITS: readonly Habit<CallPolicy>[] = [
  // The claim is too high.
  ...RANKS.slice(rank(51)).map((bar) => ({
    prior: 0.3,
    policy: (_floor: number, claim: number) => Number(claim >= bar),
  })),
  ...[0.2, 0.35, 0.5].map((bar) => ({
    prior: 0.5,
    policy: (_floor: number, claim: number) => sigmoid(bar - REACHING[claim]!),
  })),
  // The claimant had too much to beat, and the claim is hard to beat in turn.
  ...[-0.2, 0, 0.2, 0.4].map((edge) => ({
    prior: 0.6,
    policy: (floor: number, claim: number) =>
      sigmoid(1 - REACHING[floor]! - REACHING[claim]! - edge),
  })),
  // The claim is suspiciously close to what had to be beaten.
  ...[0, 0.2].map((edge) => ({
    prior: 0.6,
    policy(floor: number, claim: number) {
      const lies = (1 - REACHING[floor]!) * 0.5 ** (claim - floor + 1) + 0.005
      return sigmoid(lies / (lies + THROWS[claim]!) - REACHING[claim]! - edge)
    },
  })),
  // On a whim.
  ...[0.2, 0.5, 0.8].map((rate) => ({ prior: 0.2, policy: () => rate })),
]

/** A lie that is `reach` times as likely for each step above `from`. */
function lie(reach: number): (from: number, claim: number) => number {
  const steps = RANKS.map((step) => reach ** step)
  const sums = RANKS.map((from) => steps.slice(0, TOP + 1 - from).reduce((sum, each) => sum + each))
  return (from, claim) => (claim < from ? 0 : steps[claim - from]! / sums[from]!)
}

/** Tells the truth when it will do, except for `bluffs` of the throws below 61. */
function teller(reach: number, bluffs: number): ClaimPolicy {
  const [forced, idle, poor] = [lie(reach), lie(0.6), rank(61)]
  return (floor, claim, thrown) => {
    if (thrown < floor) return forced(floor, claim)
    const rate = thrown < poor ? bluffs : 0
    return (
      (1 - rate) * Number(claim === thrown) + rate * idle(Math.max(thrown + 1, poor - 2), claim)
    )
  }
}

export const CLAIM_HABITS: readonly Habit<ClaimPolicy>[] = [
  { prior: 2, policy: teller(0, 0) },
  ...[0.35, 0.65, 0.9].map((reach) => ({ prior: 1, policy: teller(reach, 0) })),
  ...[0.35, 0.75].map((reach) => ({ prior: 1, policy: teller(reach, 0.35) })),
  { prior: 0.5, policy: teller(0.65, 0.9) },
  // The claim has nothing to do with the throw.
  ...[0, 0.8].map((reach) => ({ prior: 0.2, policy: lie(reach) })),
]
