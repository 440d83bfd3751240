import { FACES, type SeatView } from '../spec'
import type { LiarsDiceAction, LiarsDiceReason } from './actions'
import { biddingOf, lowestBids, standingBid } from './bidding'
import { diceInPlay, diceLeft, withDice } from './seats'
import type { Bid, LiarsDiceView } from './view'

type Seated = SeatView<LiarsDiceView>

export function objection(seat: Seated, action: LiarsDiceAction): LiarsDiceReason | null {
  const view = seat.public
  if (seat.active === null) return 'round-over'
  if (diceLeft(view.seats, seat.player) === 0) return 'not-playing'
  if (action.type === 'roll') return null

  const anyonesCall = action.type === 'exact' && view.rules.exact === 'calza'
  if (seat.active !== seat.player && !anyonesCall) return 'not-your-turn'
  if (!seat.hand) return 'roll-first'
  if (action.type === 'bid') return bidObjection(view, action)
  if (action.type === 'exact' && !exactCallsAllowed(view)) return 'not-in-rules'

  const standing = standingBid(view)
  if (!standing) return 'nothing-to-challenge'
  return standing.player === seat.player ? 'own-bid' : null
}

function bidObjection(view: LiarsDiceView, { count, face }: Bid): LiarsDiceReason | null {
  if (!Number.isInteger(count) || count < 1 || count > diceInPlay(view.seats)) return 'bid-count'
  if (!FACES.some((each) => each === face)) return 'bid-face'
  const lowest = biddingOf(view).lowest(face, standingBid(view))
  if (lowest === null) return 'bid-face'
  return count < lowest ? 'bid-low' : null
}

export function exactCallsAllowed({ rules, palifico, seats }: LiarsDiceView): boolean {
  if (palifico || rules.exact === 'off') return false
  return rules.exact === 'spot-on' || withDice(seats).length >= 3
}

/** A second roll is accepted but does nothing, so it is not listed. */
export function legalActions(seat: Seated): LiarsDiceAction[] {
  const candidates: LiarsDiceAction[] = seat.hand
    ? [...raises(seat.public), { type: 'challenge' }, { type: 'exact' }]
    : [{ type: 'roll' }]
  return candidates.filter((action) => objection(seat, action) === null)
}

function raises(view: LiarsDiceView): LiarsDiceAction[] {
  const most = diceInPlay(view.seats)
  return lowestBids(view).flatMap(({ count, face }) =>
    Array.from({ length: most - count + 1 }, (_, more) => ({
      type: 'bid' as const,
      count: count + more,
      face,
    })),
  )
}

/** What a right spot-on takes from the bidder in a scored game. */
export const SPOT_ON_CHIPS = 2
