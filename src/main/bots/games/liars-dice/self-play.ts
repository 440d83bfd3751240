// Two-player classic rounds too large to solve, learnt by self-play with a short memory: a player
// knows its hand, the standing bid, and something of the bid before it.

import type { Bid } from '#shared/games/liars-dice/view'
import { CHALLENGE, type Move, type MoveChances } from '../../strategy-files'
import { handsOf, MOST_DICE } from './hands'
import { moveOf } from './move-codes'

/** The file gives each chance as a whole number of these parts. */
export const PARTS = 12

const FACES_BID = 5
const HIGHEST_OPENING = 6
const LONGEST_RAISE = 2 * FACES_BID

/** What a player remembers of its own last bid, as one of `kinds`. 0 is for no bid. */
export interface BidMemory {
  readonly kinds: number
  of(own: Bid, standing: Bid): number
}

export const FOLLOWED_OR_NOT: BidMemory = {
  kinds: 3,
  of: (own, standing) => (own.face === standing.face ? 1 : 2),
}

export interface Position {
  readonly standing: Bid | null
  readonly moves: readonly Move[]
}

/** The opening, then each standing bid from the lowest, once for each kind of memory. */
export function positionsOf(total: number, memory: BidMemory): Position[] {
  const ladder = Array.from({ length: total * FACES_BID }, (_, rung) => ({
    count: Math.floor(rung / FACES_BID) + 1,
    face: (rung % FACES_BID) + 2,
  }))
  const answers = ladder.flatMap((standing, rung) => {
    const raises = ladder.slice(rung + 1, rung + 1 + LONGEST_RAISE).map(moveOf)
    return Array<Position>(memory.kinds).fill({ standing, moves: [CHALLENGE, ...raises] })
  })
  const openings = ladder.slice(0, HIGHEST_OPENING * FACES_BID).map(moveOf)
  return [{ standing: null, moves: openings }, ...answers]
}

export function placeOf(bids: readonly Bid[], memory: BidMemory): number {
  const [standing, own] = [bids.at(-1), bids.at(-2)]
  if (!standing) return 0
  const rung = (standing.count - 1) * FACES_BID + standing.face - 2
  return 1 + rung * memory.kinds + (own ? memory.of(own, standing) : 0)
}

/** The page for a player with `mine` dice who is on turn after `bids`. */
export type Book = (mine: number, theirs: number, bids: readonly Bid[]) => MoveChances

/** The bytes run by own dice, the rival's dice, position, move and hand. */
export function selfPlayBook(bytes: Uint8Array, memory: BidMemory): Book {
  const pages: (() => MoveChances)[][] = []
  let end = 0
  for (let mine = 1; mine <= MOST_DICE; mine++) {
    const hands = handsOf(mine).all.length
    for (let theirs = 1; theirs <= MOST_DICE; theirs++) {
      pages[mine * MOST_DICE + theirs] = positionsOf(mine + theirs, memory).map(({ moves }) => {
        const rows = bytes.subarray(end, (end += moves.length * hands))
        let page: MoveChances | undefined
        return () => (page ??= unpack(rows, moves, hands))
      })
    }
  }
  return (mine, theirs, bids) => pages[mine * MOST_DICE + theirs]![placeOf(bids, memory)]!()
}

function unpack(rows: Uint8Array, moves: readonly Move[], hands: number): MoveChances {
  const page = new Map<Move, number[]>()
  moves.forEach((move, slot) => {
    const row = [...rows.subarray(slot * hands, (slot + 1) * hands)].map((parts) => parts / PARTS)
    if (row.some(Boolean)) page.set(move, row)
  })
  return page
}
