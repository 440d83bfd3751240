// Looks ahead over the bids to come. The shark picks its best move at its own turns. A rival's
// turn branches over what they might say, and each branch sharpens the belief about their cup.
// A die lost is worth -1, and a die that another loses is worth the shark's share of it.

import type { Bid } from '#shared/games/liars-dice/view'
import type { Luck } from '../luck'
import { CHALLENGE, type Move } from '../tables'
import {
  atLeast,
  chanceOf,
  given,
  tallyOf,
  tallyWith,
  together,
  type Belief,
  type Tally,
} from './belief'
import { bidOf, moveOf } from './moves'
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

export interface Search {
  readonly round: Round
  readonly rivals: readonly Rival[]
  /** The shark's own matching dice, by face. */
  readonly held: readonly number[]
  readonly luck: Luck
}

/** One line of play: the bids so far, and what they say of each rival's cup. */
interface Line {
  readonly bids: readonly Bid[]
  readonly beliefs: readonly Belief[]
  /** Every cup but the next player's, by face, as they are asked for. */
  readonly beyond: (Tally | undefined)[]
}

const gain = ({ rivals }: Search): number => 1 / rivals.length

function beyondNext(line: Line, face: number): Tally {
  if (line.beyond[face]) return line.beyond[face]
  let tally: Tally = [1]
  for (let seat = 1; seat < line.beliefs.length; seat++)
    tally = together(tally, tallyOf(line.beliefs[seat]!, face))
  return (line.beyond[face] = tally)
}

/** The chance that a bid holds, where `next` counts the next player's cup. */
function holds({ held }: Search, line: Line, { count, face }: Bid, next: Tally): number {
  const beyond = beyondNext(line, face)
  let chance = 0
  for (let dice = 0; dice < next.length; dice++)
    chance += next[dice]! * atLeast(beyond, count - held[face]! - dice)
  return chance
}

function challenge(search: Search, line: Line, bid: Bid): number {
  const wrong = holds(search, line, bid, tallyOf(line.beliefs[0]!, bid.face))
  return (1 - wrong) * gain(search) - wrong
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

function answer(search: Search, line: Line, bid: Bid): Answer {
  const calls = search.rivals[0]!.forecast([...line.bids, bid]).chances(CHALLENGE)
  const tally = tallyWith(line.beliefs[0]!, bid.face, calls)
  const [chance, good] = [atLeast(tally, 0), holds(search, line, bid, tally)]
  const [called, passes] = [good * gain(search) - (chance - good), 1 - chance]
  return { bid, called, passes, atBest: called + passes * gain(search) }
}

/** A guess at the worth of a bid that goes unchallenged. The lower it is, the likelier to return. */
function guess(search: Search, { count, face }: Bid): number {
  const { round, rivals } = search
  const room = round.total * round.share(face) + 1 - count
  const returns = rivals.length === 1 ? 1 : 1 / (1 + Math.exp(rivals.length / 3 - room))
  return gain(search) * (1 - returns)
}

/** The worth of the round to the shark when the rival in `seat` has chosen to raise. */
function raised(search: Search, line: Line, seat: number, lines: number): number {
  const belief = line.beliefs[seat]!
  const forecast = search.rivals[seat]!.forecast(line.bids)
  const moves = forecast.likelyBids()
  const chances = moves.map((move) => chanceOf(belief, forecast.chances(move)))
  const total = atLeast(chances, 0)

  // The lines are dealt out by chance, evenly spaced, so a rare bid is followed only now and then.
  let due = search.luck()
  let [sum, weight] = [0, 0]
  for (let at = 0; at < moves.length && total > 1e-6; at++) {
    const share = (lines * chances[at]!) / total
    if (share < 1 && (due += share) < 1) continue
    due %= 1
    const beliefs = line.beliefs.with(seat, given(belief, forecast.chances(moves[at]!)))
    const next = { bids: [...line.bids, bidOf(moves[at]!)], beliefs, beyond: [] }
    sum += Math.max(1, share) * turnOf(search, next, seat + 1, Math.max(1, share))
    weight += Math.max(1, share)
  }
  return weight > 0 ? sum / weight : guess(search, line.bids.at(-1)!)
}

function turnOf(search: Search, line: Line, seat: number, lines: number): number {
  if (seat === search.rivals.length) {
    const bids = search.round.raises(line.bids.at(-1)!)
    return Math.max(...weigh(search, line, bids, lines * LATER_TURN, 0).values())
  }
  const forecast = search.rivals[seat]!.forecast(line.bids)
  const calls = chanceOf(line.beliefs[seat]!, forecast.chances(CHALLENGE))
  return calls > 0.97
    ? gain(search)
    : calls * gain(search) + (1 - calls) * raised(search, line, seat, lines)
}

function weigh(
  search: Search,
  line: Line,
  bids: readonly Bid[],
  lines: number,
  margin: number,
): Map<Move, number> {
  const standing = line.bids.at(-1)
  const worths = new Map<Move, number>()
  let best = standing ? challenge(search, line, standing) : -1
  if (standing) worths.set(CHALLENGE, best)

  const answers = bids.map((bid) => answer(search, line, bid))
  for (const { bid, called, passes, atBest } of answers.sort((a, b) => b.atBest - a.atBest)) {
    const follow = lines * passes >= 1 && atBest > best - margin
    const onward = follow
      ? raised(search, { ...line, bids: [...line.bids, bid] }, 0, lines * passes)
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
  const lines = rivals.length === 1 ? LINES.duel : rivals.length <= LONGEST_LAP ? LINES.table : 0
  const line = { bids, beliefs: rivals.map((rival) => rival.belief), beyond: [] }
  return weigh(search, line, raises, lines, HOPELESS * gain(search))
}
