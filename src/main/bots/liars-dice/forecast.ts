import type { Bid } from '#shared/games/liars-dice/view'
import { expected } from '../reading'
import { recall } from '../recall'
import { CHALLENGE, type Move } from '../tables'
import type { Dossier } from './dossier'
import { bidOf, moveOf } from './moves'
import { addCounts, sizingOf, type Position } from './position'

/** A count that no hand would choose this often is not looked into. */
const UNLIKELY = 0.04

/** What one player's habits would have them do in one position, hand by hand. */
export interface Forecast {
  likelyBids(): readonly Move[]
  chances(move: Move): readonly number[]
}

export function forecastOf(dossier: Dossier, position: Position): Forecast {
  const { hands, round, standing, raises } = position
  const bidder = standing ? dossier.raising : dossier.opening
  const size = hands.all.length
  const rates = position.doubts.map((doubt) =>
    raises.length === 0 ? 1 : expected(dossier.calls, (way) => way(doubt)),
  )
  const calls = hands.chances.slice()
  for (let hand = 0; hand < size; hand++)
    calls[hand] = standing ? rates[position.doubtOf[hand]!]! : 0
  const rows = new Map<Move, number[]>([[CHALLENGE, calls]])
  const counts: number[][][] = []
  let likely: Move[] | undefined

  /** By dice held, then by steps above the lowest count. */
  function countsOf(raise: Bid): number[][] {
    return (counts[raise.face] ??= Array.from({ length: hands.dice + 1 }, (_, held) => {
      const sizing = sizingOf(position, raise, held)
      const chances: number[] = []
      for (const [way, weight] of bidder.counts.likely())
        addCounts(chances, way, sizing, round.total, weight)
      return chances
    }))
  }

  function rowOf({ count, face }: Bid): number[] {
    const slot = raises.findIndex((raise) => raise.face === face)
    const raise = raises[slot]!
    const named = position.namings.mixed(bidder.faces.likely())
    const sized = countsOf(raise).map((chances) => chances[count - raise.count] ?? 0)
    const held = hands.held(face, round.wild)
    const row = calls.slice()
    for (let hand = 0; hand < size; hand++)
      row[hand] = (1 - calls[hand]!) * named[slot * size + hand]! * sized[held[hand]!]!
    return row
  }

  function likelyOn(raise: Bid): Move[] {
    const moves = new Set<Move>()
    for (const chances of countsOf(raise))
      chances.forEach((chance, jump) => {
        if (chance > UNLIKELY) moves.add(moveOf({ ...raise, count: raise.count + jump }))
      })
    return [...moves]
  }

  return {
    likelyBids: () => (likely ??= raises.flatMap(likelyOn)),
    chances: (move) => recall(rows, move, () => rowOf(bidOf(move))),
  }
}
