// How people play Bash. A score is its rank, and `floor` is the lowest that the claimant could say.

import { chanceOf, rank, SCORES } from '#shared/games/bash/scores'
import { softly, type Habit } from '../reading'

export const RANKS = SCORES.map((_, index) => index)
export const TOP = SCORES.length - 1
export const THROWS = SCORES.map((score) => chanceOf([score]))

/** The chance of throwing each rank or better. */
const REACHING = RANKS.map((from) => chanceOf(SCORES.slice(from)))

/** Gives the chance of a challenge. */
export type CallWay = (floor: number, claim: number) => number

/** Gives the chance of making this claim on this throw. */
export type ClaimWay = (floor: number, claim: number, thrown: number) => number

export const CALL_HABITS: readonly Habit<CallWay>[] = [
  // The claim is too high.
  ...RANKS.slice(rank(51)).map((bar) => ({
    common: 0.3,
    way: (_floor: number, claim: number) => Number(claim >= bar),
  })),
  ...[0.2, 0.35, 0.5].map((bar) => ({
    common: 0.5,
    way: (_floor: number, claim: number) => softly(bar - REACHING[claim]!),
  })),
  // The claimant had too much to beat, and the claim is hard to beat in turn.
  ...[-0.2, 0, 0.2, 0.4].map((edge) => ({
    common: 0.6,
    way: (floor: number, claim: number) => softly(1 - REACHING[floor]! - REACHING[claim]! - edge),
  })),
  // The claim is suspiciously close to what had to be beaten.
  ...[0, 0.2].map((edge) => ({
    common: 0.6,
    way(floor: number, claim: number) {
      const lies = (1 - REACHING[floor]!) * 0.5 ** (claim - floor + 1) + 0.005
      return softly(lies / (lies + THROWS[claim]!) - REACHING[claim]! - edge)
    },
  })),
  // On a whim.
  ...[0.2, 0.5, 0.8].map((rate) => ({ common: 0.2, way: () => rate })),
]

/** A lie that is `reach` times as likely for each step above `from`. */
function lie(reach: number): (from: number, claim: number) => number {
  const steps = RANKS.map((step) => reach ** step)
  const sums = RANKS.map((from) => steps.slice(0, TOP + 1 - from).reduce((sum, each) => sum + each))
  return (from, claim) => (claim < from ? 0 : steps[claim - from]! / sums[from]!)
}

/** Tells the truth when it will do, except for `bluffs` of the throws below 61. */
function teller(reach: number, bluffs: number): ClaimWay {
  const [forced, idle, poor] = [lie(reach), lie(0.6), rank(61)]
  return (floor, claim, thrown) => {
    if (thrown < floor) return forced(floor, claim)
    const rate = thrown < poor ? bluffs : 0
    return (
      (1 - rate) * Number(claim === thrown) + rate * idle(Math.max(thrown + 1, poor - 2), claim)
    )
  }
}

export const CLAIM_HABITS: readonly Habit<ClaimWay>[] = [
  { common: 2, way: teller(0, 0) },
  ...[0.35, 0.65, 0.9].map((reach) => ({ common: 1, way: teller(reach, 0) })),
  ...[0.35, 0.75].map((reach) => ({ common: 1, way: teller(reach, 0.35) })),
  { common: 0.5, way: teller(0.65, 0.9) },
  // The claim has nothing to do with the throw.
  ...[0, 0.8].map((reach) => ({ common: 0.2, way: lie(reach) })),
]
