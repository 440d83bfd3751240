import { biddingOf, matches } from '#shared/games/liars-dice/bidding'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import { REVEAL_BEATS } from '#shared/pace'
import type { ShownDie } from '../game'

// Shares of the reveal's length.
const LOOK = 0.025
const STAGGER = 0.01
export const FLIGHT = 0.05
const LAST_LIFT = REVEAL_BEATS.silence - (LOOK + 4 * STAGGER + FLIGHT)

/** A die that counts towards the bid, on its way to the middle. */
export interface Match extends ShownDie {
  readonly player: string
  /** Its place in a hand of `of` dice. */
  readonly index: number
  readonly of: number
  readonly leavesAt: number
}

/** Cups lift round the ring, the bidder's last, at a pace that owes nothing to the dice. */
export function liftAt({ seats, reveal }: LiarsDiceView, player: string): number | null {
  if (!reveal?.hands[player]) return null
  const cups = seats.map((seat) => seat.player).filter((each) => each in reveal.hands)
  const place =
    (cups.indexOf(player) - cups.indexOf(reveal.bid.player) - 1 + cups.length) % cups.length
  return (
    REVEAL_BEATS.count + ((LAST_LIFT - REVEAL_BEATS.count) * place) / Math.max(1, cups.length - 1)
  )
}

export function shownHand(view: LiarsDiceView, player: string): ShownDie[] | null {
  const hand = view.reveal?.hands[player]
  if (!view.reveal || !hand) return null
  const wanted = view.reveal.bid.face
  const { wild } = biddingOf(view)
  return [...hand]
    .sort((a, b) => a - b)
    .map((face) => {
      if (!matches(face, wanted, wild)) return { face, counts: 'no' }
      return { face, counts: face === wanted ? 'match' : 'wild' }
    })
}

/** In the order in which they are counted. */
export function matchesOf(view: LiarsDiceView): Match[] {
  return view.seats
    .flatMap(({ player }) =>
      (shownHand(view, player) ?? [])
        .map((die, index, hand) => ({ ...die, player, index, of: hand.length }))
        .filter((die) => die.counts !== 'no')
        .map((die, nth) => ({
          ...die,
          leavesAt: (liftAt(view, player) ?? 0) + LOOK + nth * STAGGER,
        })),
    )
    .sort((a, b) => a.leavesAt - b.leavesAt)
}
