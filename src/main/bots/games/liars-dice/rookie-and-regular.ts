// The rookie and the regular: they weigh the odds of this one move, and remember nothing.

import { biddingOf, countMatches, lowestBids, standingBid } from '#shared/games/liars-dice/bidding'
import { exactCallsAllowed, SPOT_ON_CHIPS } from '#shared/games/liars-dice/moves'
import { bidOdds } from '#shared/games/liars-dice/odds'
import { diceInPlay, withDice } from '#shared/games/liars-dice/seats'
import type { LiarsDice } from '#shared/games/liars-dice/spec'
import type { Bid, LiarsDiceView } from '#shared/games/liars-dice/view'
import type { SeatView } from '#shared/games/spec'
import type { Level } from '#shared/levels'
import { softmaxPick } from '../../random'
import { worthForChips, type MovePicker } from '../game'

type Seated = SeatView<LiarsDiceView>

interface Style {
  /** How far it believes that a bidder holds the face they named. */
  readonly trust: number
  /** How often it would rather name a face that it lacks. */
  readonly bluffs: number
  /** The share of its false bids that it expects to go unchallenged. */
  readonly nerve: number
  /** How much worse than the best a move can be and still tempt it. */
  readonly temperature: number
}

/** A bid this safe gains nothing by being lower, and would only come round again. */
const SAFE_ENOUGH = 0.8
/** The chance that even the safest bid is challenged. */
const ALWAYS_DOUBTED = 0.1
/** A rookie trusts nobody. */
const TRUST = 0.7

/** The chance that a bid holds, taking each rival who named its face to have one for certain. */
function chanceOf(seat: Seated, bid: Bid, trust: number): number {
  const { player, public: view } = seat
  const hand = seat.hand ?? []
  const backers = new Set(
    view.bids.filter((each) => each.face === bid.face).map((each) => each.player),
  )
  backers.delete(player)
  const vouched = [...hand, ...Array<number>(backers.size).fill(bid.face)]
  return trust * bidOdds(view, vouched, bid).holds + (1 - trust) * bidOdds(view, hand, bid).holds
}

/** The lowest raise on each face, and the jumps that stay well short of the expected count. */
function raises({ hand, public: view }: Seated): Bid[] {
  return lowestBids(view).flatMap((lowest) => {
    const { expected } = bidOdds(view, hand ?? [], lowest)
    const count = Math.min(diceInPlay(view.seats), Math.floor(expected - Math.sqrt(expected) / 2))
    return count > lowest.count ? [lowest, { ...lowest, count }] : [lowest]
  })
}

function byTheOdds({ trust, bluffs, nerve, temperature }: Style): MovePicker<LiarsDice> {
  return (seat, rng) => {
    const { public: view } = seat
    const hand = seat.hand ?? []
    const standing = standingBid(view)
    const bluffing = rng() < bluffs

    const options: [LiarsDice['action'], number][] = raises(seat).map((bid) => {
      const chance = chanceOf(seat, bid, trust)
      const held = countMatches(hand, bid.face, biddingOf(view).wild) / hand.length
      const taste = (bluffing ? -0.4 : 0.1) * held + (0.2 * bid.count) / diceInPlay(view.seats)
      const safety = Math.min(SAFE_ENOUGH, chance + nerve * chance * (1 - chance))
      // For chips, the best bid is a true one that looks false.
      const tempts = Math.max(ALWAYS_DOUBTED, 1 - bidOdds(view, [], bid).holds)
      const worth = view.chips
        ? worthForChips(chance, tempts) + (taste * chance) / 4
        : safety + taste * chance
      return [{ type: 'bid', ...bid }, worth]
    })
    if (standing) {
      const holds = chanceOf(seat, standing, trust)
      options.push([{ type: 'challenge' }, 1 - holds])
      if (exactCallsAllowed(view)) {
        const exact = holds - chanceOf(seat, { ...standing, count: standing.count + 1 }, trust)
        const forDice = withDice(view.seats).length > 2 ? 1.4 : 1
        const prize = view.chips ? (SPOT_ON_CHIPS + 1) / 2 : forDice
        options.push([{ type: 'exact' }, exact * prize])
      }
    }
    // Nobody doubts a bid that their own dice make true, or throws a die away.
    const sane = options.filter(([action, worth]) => action.type === 'bid' || worth > 0)
    return softmaxPick(sane.length > 0 ? sane : options, ([, worth]) => worth, temperature, rng)[0]
  }
}

export const rookie = byTheOdds({ trust: 0, bluffs: 0.05, nerve: 0.2, temperature: 0.13 })
export const regular = byTheOdds({ trust: TRUST, bluffs: 0.2, nerve: 0.3, temperature: 0.02 })

export function believes(seat: Seated, level: Level): number {
  const standing = standingBid(seat.public)
  return standing ? chanceOf(seat, standing, level === 'rookie' ? 0 : TRUST) : 1
}
