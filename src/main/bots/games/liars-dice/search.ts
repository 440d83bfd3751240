// Looks ahead over the bids to come. The shark picks its best move at its own turns. A rival's
// turn branches over what they might say, and each branch sharpens the belief about their cup.
// A die or a chip lost is worth -1, and the other outcomes are its `Prizes`.

import type { Bid } from '#shared/games/liars-dice/view'
import type { Rng } from '../../random'
import { CHALLENGE, type Move } from '../../strategy-files'
import {
  atLeast,
  chanceOf,
  posterior,
  distributionOf,
  distributionWith,
  convolve,
  type Belief,
  type Distribution,
} from './belief'
import type { Prizes } from '../game'
import { bidOf, moveOf } from './move-codes'
import type { Rival } from './rivals'
import type { Round } from './round'

/** How many lines of play are followed from each move. It bounds the work, whatever the clock says. */
const LINES = { duel: 10, table: 4 }
/** With more rivals than this, the bid is not followed round the table. */
const LONGEST_LAP = 5
/** The share of its lines that a later turn of the shark's spends on each move. */
const LATER_TURN = 0.3
/** A move that trails the best by this much will not be played, so it is not looked into. */
const HOPELESS = 0.15

export interface Search extends Prizes {
  readonly round: Round
  readonly rivals: readonly Rival[]
  /** The shark's own matching dice, by face. */
  readonly held: readonly number[]
  readonly rng: Rng
}

/** One line of play: the bids so far, and what they say of each rival's cup. */
interface Variation {
  readonly bids: readonly Bid[]
  readonly beliefs: readonly Belief[]
  /** Every cup but the next player's, by face, as they are asked for. */
  readonly beyond: (Distribution | undefined)[]
}

function beyondNext(variation: Variation, face: number): Distribution {
  if (variation.beyond[face]) return variation.beyond[face]
  let distribution: Distribution = [1]
  for (let seat = 1; seat < variation.beliefs.length; seat++)
    distribution = convolve(distribution, distributionOf(variation.beliefs[seat]!, face))
  return (variation.beyond[face] = distribution)
}

/** The chance that a bid holds, where `next` counts the next player's cup. */
function holds(
  { held }: Search,
  variation: Variation,
  { count, face }: Bid,
  next: Distribution,
): number {
  const beyond = beyondNext(variation, face)
  let chance = 0
  for (let dice = 0; dice < next.length; dice++)
    chance += next[dice]! * atLeast(beyond, count - held[face]! - dice)
  return chance
}

function challenge(search: Search, variation: Variation, bid: Bid): number {
  const wrong = holds(search, variation, bid, distributionOf(variation.beliefs[0]!, bid.face))
  return (1 - wrong) * search.won - wrong
}

/** A bid of the shark's, as far as the next player's answer. */
interface Answer {
  readonly bid: Bid
  /** What their challenge is worth, times its chance. */
  readonly called: number
  /** The chance that they raise instead. */
  readonly passes: number
  readonly atBest: number
}

function answer(search: Search, variation: Variation, bid: Bid): Answer {
  const calls = search.rivals[0]!.forecast([...variation.bids, bid]).chances(CHALLENGE)
  const distribution = distributionWith(variation.beliefs[0]!, bid.face, calls)
  const [chance, good] = [atLeast(distribution, 0), holds(search, variation, bid, distribution)]
  const [called, passes] = [good * search.won - (chance - good), 1 - chance]
  return { bid, called, passes, atBest: called + passes * search.won }
}

/** A guess at the worth of a bid that goes unchallenged. The lower it is, the likelier to return. */
function guess(search: Search, { count, face }: Bid): number {
  const { round, rivals } = search
  const room = round.total * round.share(face) + 1 - count
  const returns = rivals.length === 1 ? 1 : 1 / (1 + Math.exp(rivals.length / 3 - room))
  return search.spared * (1 - returns)
}

/** The worth of the round to the shark when the rival in `seat` has chosen to raise. */
function raised(search: Search, variation: Variation, seat: number, variations: number): number {
  const belief = variation.beliefs[seat]!
  const forecast = search.rivals[seat]!.forecast(variation.bids)
  const moves = forecast.likelyBids()
  const chances = moves.map((move) => chanceOf(belief, forecast.chances(move)))
  const total = atLeast(chances, 0)

  // The lines are dealt out by chance, evenly spaced, so a rare bid is followed only now and then.
  let due = search.rng()
  let [sum, weight] = [0, 0]
  for (let at = 0; at < moves.length && total > 1e-6; at++) {
    const share = (variations * chances[at]!) / total
    if (share < 1 && (due += share) < 1) continue
    due %= 1
    const beliefs = variation.beliefs.with(seat, posterior(belief, forecast.chances(moves[at]!)))
    const next = { bids: [...variation.bids, bidOf(moves[at]!)], beliefs, beyond: [] }
    sum += Math.max(1, share) * turnOf(search, next, seat + 1, Math.max(1, share))
    weight += Math.max(1, share)
  }
  return weight > 0 ? sum / weight : guess(search, variation.bids.at(-1)!)
}

function turnOf(search: Search, variation: Variation, seat: number, variations: number): number {
  if (seat === search.rivals.length) {
    const bids = search.round.raises(variation.bids.at(-1)!)
    return Math.max(...weigh(search, variation, bids, variations * LATER_TURN, 0).values())
  }
  const forecast = search.rivals[seat]!.forecast(variation.bids)
  const calls = chanceOf(variation.beliefs[seat]!, forecast.chances(CHALLENGE))
  return calls > 0.97
    ? search.spared
    : calls * search.spared + (1 - calls) * raised(search, variation, seat, variations)
}

function weigh(
  search: Search,
  variation: Variation,
  bids: readonly Bid[],
  variations: number,
  margin: number,
): Map<Move, number> {
  const standing = variation.bids.at(-1)
  const worths = new Map<Move, number>()
  let best = standing ? challenge(search, variation, standing) : -1
  if (standing) worths.set(CHALLENGE, best)

  const answers = bids.map((bid) => answer(search, variation, bid))
  for (const { bid, called, passes, atBest } of answers.sort((a, b) => b.atBest - a.atBest)) {
    const follow = variations * passes >= 1 && atBest > best - margin
    const onward = follow
      ? raised(search, { ...variation, bids: [...variation.bids, bid] }, 0, variations * passes)
      : guess(search, bid)
    worths.set(moveOf(bid), called + passes * onward)
    best = Math.max(best, called + passes * onward)
  }
  return worths
}

/** What a challenge and each of `raises` is worth to the shark. */
export function worthOfMoves(
  search: Search,
  bids: readonly Bid[],
  raises: readonly Bid[],
): Map<Move, number> {
  const { rivals } = search
  const variations =
    rivals.length === 1 ? LINES.duel : rivals.length <= LONGEST_LAP ? LINES.table : 0
  const variation = { bids, beliefs: rivals.map((rival) => rival.belief), beyond: [] }
  return weigh(search, variation, raises, variations, HOPELESS * search.won)
}
