// Fixed Liar's Dice players to measure against, for classic rules. None shares code with the shark.

import { weightedPick } from '#main/bots/random'
import type { MovePicker } from '#main/bots/games/game'
import { countMatches, lowestBids, standingBid } from '#shared/games/liars-dice/bidding'
import { bidOdds } from '#shared/games/liars-dice/odds'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { LiarsDice } from '#shared/games/liars-dice/spec'
import type { Bid } from '#shared/games/liars-dice/view'

type Style = MovePicker<LiarsDice>
type Seated = Parameters<Style>[0]

const CHALLENGE = { type: 'challenge' } as const

/** What every style looks at. `raises` has the lowest raise on each face, from the lowest. */
function survey({ hand, public: view }: Seated) {
  const raises = lowestBids(view).sort((a, b) => a.count - b.count || a.face - b.face)
  const held = (face: number) => countMatches(hand!, face, true)
  const chance = (bid: Bid) => bidOdds(view, hand!, bid).holds
  const firstBest = (bids: Bid[], by: (bid: Bid) => number) =>
    bids.reduce((best, bid) => (by(bid) > by(best) ? bid : best))
  return {
    raises,
    held,
    chance,
    standing: standingBid(view),
    total: diceInPlay(view.seats),
    expected: (bid: Bid) => bidOdds(view, hand!, bid).expected,
    safest: () => firstBest(raises, chance),
    longest: () => firstBest(raises, ({ face }) => held(face) + face / 10),
    /** The same face at the largest count that is at least this likely. */
    stretch({ count, face }: Bid, likely: number): Bid {
      while (chance({ count: count + 1, face }) >= likely) count++
      return { count, face }
    },
  }
}

function style(decide: (table: ReturnType<typeof survey>, rng: () => number) => Bid | null): Style {
  return (seat, rng) => {
    const table = survey(seat)
    const bid = table.raises.length > 0 ? decide(table, rng) : null
    return bid ? { type: 'bid', count: bid.count, face: bid.face } : CHALLENGE
  }
}

/** The baseline. */
export const odds = style(({ standing, chance, safest, longest, stretch }) => {
  if (!standing) return stretch(longest(), 1 / 2)
  return 1 - chance(standing) > chance(safest()) ? null : safest()
})

/** Opens at one, stays on its longest face, and challenges only a long shot. */
export const timid = style(({ standing, chance, longest }) =>
  standing && chance(standing) < 0.22 ? null : longest(),
)

/** Challenges whatever is above the expected count, and bids its own face right up to it. */
export const counter = style(({ standing, expected, longest }) => {
  if (standing && standing.count > expected(standing)) return null
  const { count, face } = longest()
  return { face, count: Math.max(count, Math.floor(expected({ count, face }))) }
})

/** Makes the lowest raise that is likelier than not, and challenges when there is none. */
export const creeper = style(({ standing, chance, raises, safest }) => {
  const likely = raises.find((bid) => chance(bid) >= 1 / 2)
  return likely ?? (standing && chance(standing) < 1 ? null : safest())
})

/** Jumps to the highest bid that is fairly safe, and challenges below 40%. */
export const jumper = style(({ standing, chance, safest, stretch }) =>
  standing && chance(standing) < 0.4 ? null : stretch(safest(), 0.6),
)

/** Names any face half the time, often jumps, and challenges by feel. */
export const wild = style(({ standing, chance, raises, longest, total }, rng) => {
  if (standing && chance(standing) < 0.1 + 0.4 * rng()) return null
  const { count, face } = rng() < 0.5 ? weightedPick(raises, () => 1, rng) : longest()
  const from = standing ? count : Math.max(1, Math.floor(total / 3))
  return { face, count: Math.min(total, from + Number(rng() < 0.25)) }
})
