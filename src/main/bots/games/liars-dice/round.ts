import { biddingOf, lowestBids } from '#shared/games/liars-dice/bidding'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { Bid, LiarsDiceView } from '#shared/games/liars-dice/view'

/** A round's public arithmetic, worked out once. */
export interface Round {
  readonly total: number
  readonly wild: boolean
  /** The chance that one die counts as this face. */
  share(face: number): number
  /** The lowest legal bid on each face that can still be bid. */
  raises(standing: Bid | null): Bid[]
  /** The chance that `unseen` dice hold at least `need` of this face. */
  odds(face: number, unseen: number, need: number): number
}

function tailsOf(trials: number, chance: number): number[] {
  const tails = [1]
  let exactly = (1 - chance) ** trials
  for (let hits = 0; hits < trials; hits++) {
    tails.push(Math.max(0, tails[hits]! - exactly))
    exactly *= ((trials - hits) / (hits + 1)) * (chance / (1 - chance))
  }
  return tails
}

export function roundOf(view: LiarsDiceView): Round {
  const { wild } = biddingOf(view)
  const total = diceInPlay(view.seats)
  const share = (face: number): number => (wild && face !== 1 ? 1 / 3 : 1 / 6)
  const tails: number[][] = []
  return {
    total,
    wild,
    share,
    raises: (standing) => lowestBids(view, standing),
    odds(face, unseen, need) {
      if (need <= 0) return 1
      return (tails[unseen * 2 + Number(face === 1)] ??= tailsOf(unseen, share(face)))[need] ?? 0
    },
  }
}
