import { exactCallsAllowed } from '#shared/games/liars-dice/moves'
import { withDice } from '#shared/games/liars-dice/seats'
import type { Bid, LiarsDiceView } from '#shared/games/liars-dice/view'
import { CHALLENGE, chancesAfter, type MoveChances, type StrategyFiles } from '../../strategy-files'
import { handsOf } from './hands'
import { moveOf } from './move-codes'
import { FOLLOWED_OR_NOT, selfPlayBook, type Book } from './self-play'

/** Rounds with this many dice or fewer are solved. */
export const SOLVED_DICE = 3

/** The book covers two players under the classic rules of bidding. */
export function inBook(view: LiarsDiceView): boolean {
  const classic = view.rules.ones === 'wild' && !view.palifico && !exactCallsAllowed(view)
  return classic && withDice(view.seats).length === 2
}

/** Sound two-player play: solved where the round is small enough, and from self-play above that. */
export function openBook(files: StrategyFiles): Book {
  let selfPlay: Book | undefined

  function solved(mine: number, theirs: number, bids: readonly Bid[]): MoveChances {
    const name = bids.length % 2 === 0 ? `${mine}v${theirs}` : `${theirs}v${mine}`
    const page = chancesAfter(files.solved(`liars-dice-${name}`), bids.map(moveOf))
    return page ?? new Map([[CHALLENGE, Array<number>(handsOf(mine).all.length).fill(1)]])
  }

  return (mine, theirs, bids) =>
    mine + theirs <= SOLVED_DICE
      ? solved(mine, theirs, bids)
      : (selfPlay ??= selfPlayBook(files.selfPlay(), FOLLOWED_OR_NOT))(mine, theirs, bids)
}
