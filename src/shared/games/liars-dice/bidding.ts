import { FACES, type Hand } from '../spec'
import { diceInPlay } from './seats'
import type { Bid, LiarsDiceView } from './view'

/** How bids climb and what they count. Each way of treating ones is one of these. */
export interface Bidding {
  readonly wild: boolean
  /** The lowest count at which this face can be bid, or null if it cannot be. */
  lowest(face: number, standing: Bid | null): number | null
}

function raise(face: number, standing: Bid | null): number {
  if (!standing) return 1
  return face > standing.face ? standing.count : standing.count + 1
}

const BIDDINGS = {
  wild: { wild: true, lowest: (face, standing) => (face === 1 ? null : raise(face, standing)) },
  plain: { wild: false, lowest: raise },
  dudo: {
    wild: true,
    lowest(face, standing) {
      if (standing?.face === 1) return face === 1 ? standing.count + 1 : standing.count * 2 + 1
      if (face === 1) return standing && Math.ceil(standing.count / 2)
      return raise(face, standing)
    },
  },
  palifico: {
    wild: false,
    lowest: (face, standing) => (standing && face !== standing.face ? null : raise(face, standing)),
  },
} satisfies Record<string, Bidding>

export function biddingOf(round: Pick<LiarsDiceView, 'rules' | 'palifico'>): Bidding {
  return BIDDINGS[round.palifico ? 'palifico' : round.rules.ones]
}

export function standingBid<B extends Bid>(round: { readonly bids: readonly B[] }): B | null {
  return round.bids[round.bids.length - 1] ?? null
}

/** The lowest legal bid on each face that can still be bid. */
export function lowestBids(view: LiarsDiceView, standing: Bid | null = standingBid(view)): Bid[] {
  const most = diceInPlay(view.seats)
  const bids: Bid[] = []
  for (const face of FACES) {
    const count = biddingOf(view).lowest(face, standing)
    if (count !== null && count <= most) bids.push({ count, face })
  }
  return bids
}

export function matches(die: number, face: number, wild: boolean): boolean {
  return die === face || (wild && die === 1)
}

export function countMatches(dice: Hand, face: number, wild: boolean): number {
  return dice.filter((die) => matches(die, face, wild)).length
}
