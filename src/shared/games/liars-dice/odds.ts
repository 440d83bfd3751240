import type { Hand } from '../spec'
import { biddingOf, countMatches } from './bidding'
import { diceInPlay } from './seats'
import type { Bid, LiarsDiceView } from './view'

/** The chance of `wanted` or more successes in `trials`. */
export function atLeast(wanted: number, trials: number, chance: number): number {
  if (wanted <= 0) return 1
  let term = (1 - chance) ** trials
  let tail = 0
  for (let hits = 1; hits <= trials; hits++) {
    term *= ((trials - hits + 1) / hits) * (chance / (1 - chance))
    if (hits >= wanted) tail += term
  }
  return Math.min(1, tail)
}

export interface BidOdds {
  readonly expected: number
  readonly holds: number
  readonly exact: number
}

/** What a bid is worth to someone who sees `hand` and nothing else. */
export function bidOdds(view: LiarsDiceView, hand: Hand, { count, face }: Bid): BidOdds {
  const { wild } = biddingOf(view)
  const chance = wild && face !== 1 ? 1 / 3 : 1 / 6
  const unseen = diceInPlay(view.seats) - hand.length
  const held = countMatches(hand, face, wild)
  const holds = atLeast(count - held, unseen, chance)
  return {
    expected: held + unseen * chance,
    holds,
    exact: holds - atLeast(count - held + 1, unseen, chance),
  }
}
