// A reveal shows the hand behind every move of the round, so each of them tests each habit.

import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import { CHALLENGE, type Move } from '../tables'
import { inBook } from './book'
import type { Dossier } from './dossier'
import { forecastOf } from './forecast'
import { handsOf } from './hands'
import type { Knowledge } from './knowledge'
import { bidOf, moveOf } from './moves'
import { addCounts, positionOf, sizingOf, type Position } from './position'
import { roundOf } from './round'

/** Of a very long round, only this many last moves are studied. */
const STUDIED = 40

function study(dossier: Dossier, position: Position, hand: number, move: Move): void {
  const { hands, round, standing, raises } = position
  if (raises.length === 0) return
  if (standing) {
    const doubt = position.doubts[position.doubtOf[hand]!]!
    dossier.calls.learn((way) => (move === CHALLENGE ? way(doubt) : 1 - way(doubt)), 1 / 2)
  }
  if (move === CHALLENGE) return

  const { count, face } = bidOf(move)
  const { faces, counts } = standing ? dossier.raising : dossier.opening
  const slot = raises.findIndex((raise) => raise.face === face)
  const raise = raises[slot]!
  const sizing = sizingOf(position, raise, hands.held(face, round.wild)[hand]!)
  faces.learn((way) => position.namings.of(way)[slot * hands.all.length + hand]!, 1 / raises.length)
  counts.learn((way) => addCounts([], way, sizing, round.total, 1)[count - raise.count] ?? 0, 1 / 3)
}

export function learnFromReveal(view: LiarsDiceView, { dossiers, book, namings }: Knowledge): void {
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
    const dossier = dossiers.of(player)
    const position = positionOf(hands, round, bids[turn - 1] ?? null, namings)
    if (inBook(view)) {
      const page = book(dice.length, round.total - dice.length, bids.slice(0, turn))
      const byHabit = forecastOf(dossier, position).chances(move)[hand]!
      dossier.evidence.weigh(byHabit, page.get(move)?.[hand] ?? 0)
    }
    study(dossier, position, hand, move)
  }
}
