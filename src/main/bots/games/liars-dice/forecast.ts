import type { Bid } from '#shared/games/liars-dice/view'
import { expected } from '../../habit-model'
import { cached } from '../../cache'
import { CHALLENGE, type Move } from '../../strategy-files'
import type { Profile } from './profile'
import { bidOf, moveOf } from './move-codes'
import { addCounts, countOptionOf, type Position } from './position'

/** A count that no hand would choose this often is not looked into. */
const UNLIKELY = 0.04

/** What one player's habits would have them do in one position, hand by hand. */
export interface Forecast {
  likelyBids(): readonly Move[]
  chances(move: Move): readonly number[]
}

export function forecastOf(profile: Profile, position: Position): Forecast {
  const { hands, round, standing, raises } = position
  const bidder = standing ? profile.raising : profile.opening
  const size = hands.all.length
  const rates = position.doubts.map((doubt) =>
    raises.length === 0 ? 1 : expected(profile.calls, (policy) => policy(doubt)),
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
      const option = countOptionOf(position, raise, held)
      const chances: number[] = []
      for (const [policy, weight] of bidder.counts.likely())
        addCounts(chances, policy, option, round.total, weight)
      return chances
    }))
  }

  function rowOf({ count, face }: Bid): number[] {
    const slot = raises.findIndex((raise) => raise.face === face)
    const raise = raises[slot]!
    const named = position.faceChances.mixed(bidder.faces.likely())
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
    chances: (move) => cached(rows, move, () => rowOf(bidOf(move))),
  }
}
