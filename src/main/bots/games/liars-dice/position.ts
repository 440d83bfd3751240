import type { Bid } from '#shared/games/liars-dice/view'
import type { Doubt } from './call-habits'
import type { CountPolicy, CountOption } from './count-habits'
import type { Hands } from './hands'
import type { FaceChanceCache, FaceChances } from './face-chances'
import type { Round } from './round'

/** A turn as each possible hand would see it, in the terms that habits go by. */
export interface Position {
  readonly hands: Hands
  readonly round: Round
  readonly standing: Bid | null
  readonly raises: readonly Bid[]
  readonly faceChances: FaceChances
  /** The different ways that the standing bid can look, and which of them each hand has. */
  readonly doubts: readonly Doubt[]
  readonly doubtOf: readonly number[]
}

export function positionOf(
  hands: Hands,
  round: Round,
  standing: Bid | null,
  cache: FaceChanceCache,
): Position {
  const raises = round.raises(standing)
  const faceChances = cache(hands, round, standing)
  const [doubts, doubtOf] = standing ? doubtsOf(hands, round, standing, raises) : [[], []]
  return { hands, round, standing, raises, faceChances, doubts, doubtOf }
}

function doubtsOf(hands: Hands, round: Round, standing: Bid, raises: Bid[]): [Doubt[], number[]] {
  const unseen = round.total - hands.dice
  const safest = hands.chances.map(() => 0)
  for (const { count, face } of raises) {
    const held = hands.held(face, round.wild)
    const odds = Array.from({ length: hands.dice + 1 }, (_, own) =>
      round.odds(face, unseen, count - own),
    )
    for (let hand = 0; hand < held.length; hand++)
      safest[hand] = Math.max(safest[hand]!, odds[held[hand]!]!)
  }

  const { count, face } = standing
  const held = hands.held(face, round.wild)
  const doubts: Doubt[] = []
  const needs: number[] = []
  const doubtOf = safest.map((raise, hand) => {
    const need = count - held[hand]!
    for (let known = 0; known < needs.length; known++)
      if (needs[known] === need && doubts[known]!.raise === raise) return known
    const holds = round.odds(face, unseen, need)
    doubts.push({ holds, trusting: round.odds(face, unseen - 1, need - 1), raise })
    return needs.push(need) - 1
  })
  return [doubts, doubtOf]
}

export function countOptionOf(
  { hands, round }: Position,
  { count, face }: Bid,
  held: number,
): CountOption {
  const unseen = round.total - hands.dice
  return {
    lowest: count,
    held,
    elsewhere: unseen * round.share(face),
    average: round.total * round.share(face),
    upTo(chance) {
      let need = 0
      while (round.odds(face, unseen, need + 1) >= chance) need++
      return held + need
    },
  }
}

/** Adds `weight` of one habit's counts to `counts`, which begins at the lowest legal count. */
export function addCounts(
  counts: number[],
  policy: CountPolicy,
  option: CountOption,
  total: number,
  weight: number,
): number[] {
  const aim = policy.aim(option)
  for (let more = 0; more < policy.spread.length; more++) {
    const jump = Math.max(0, Math.min(total, aim + more) - option.lowest)
    while (counts.length <= jump) counts.push(0)
    counts[jump]! += weight * policy.spread[more]!
  }
  return counts
}
