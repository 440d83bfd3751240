// A reveal shows the hand behind every move of the round, so each of them tests each habit.

import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import { CHALLENGE, type Move } from '../../strategy-files'
import { inBook } from './book'
import { forecastOf } from './forecast'
import { handsOf } from './hands'
import { bidOf, moveOf } from './move-codes'
import { addCounts, positionOf, countOptionOf, type Position } from './position'
import type { Profile, SharkMemory } from './profile'
import { roundOf } from './round'

/** Of a very long round, only this many last moves are studied. */
const STUDIED = 40

function study(profile: Profile, position: Position, hand: number, move: Move): void {
  const { hands, round, standing, raises } = position
  if (raises.length === 0) return
  if (standing) {
    const doubt = position.doubts[position.doubtOf[hand]!]!
    profile.calls.learn((policy) => (move === CHALLENGE ? policy(doubt) : 1 - policy(doubt)), 1 / 2)
  }
  if (move === CHALLENGE) return

  const { count, face } = bidOf(move)
  const { faces, counts } = standing ? profile.raising : profile.opening
  const slot = raises.findIndex((raise) => raise.face === face)
  const raise = raises[slot]!
  const option = countOptionOf(position, raise, hands.held(face, round.wild)[hand]!)
  faces.learn(
    (policy) => position.faceChances.of(policy)[slot * hands.all.length + hand]!,
    1 / raises.length,
  )
  counts.learn(
    (policy) => addCounts([], policy, option, round.total, 1)[count - raise.count] ?? 0,
    1 / 3,
  )
}

export function learnFromReveal(
  view: LiarsDiceView,
  { profiles, book, faceChances }: SharkMemory,
): void {
  const { bids, reveal } = view
  if (!reveal) return
  const round = roundOf(view)
  const turns = bids.map((bid) => ({ player: bid.player, move: moveOf(bid) }))
  if (reveal.call === 'challenge') turns.push({ player: reveal.caller, move: CHALLENGE })

  for (let turn = Math.max(0, turns.length - STUDIED); turn < turns.length; turn++) {
    const { player, move } = turns[turn]!
    const dice = reveal.hands[player]!
    const hands = handsOf(dice.length)
    const hand = hands.indexOf(dice)
    const profile = profiles.of(player)
    const position = positionOf(hands, round, bids[turn - 1] ?? null, faceChances)
    if (inBook(view)) {
      const page = book(dice.length, round.total - dice.length, bids.slice(0, turn))
      const byHabit = forecastOf(profile, position).chances(move)[hand]!
      profile.bookOdds.weigh(byHabit, page.get(move)?.[hand] ?? 0)
    }
    study(profile, position, hand, move)
  }
}
