// Looks ahead over the turns to come, against each rival's habits. A life or a chip lost is
// worth -1, and the other outcomes are its `Prizes`. Scores are ranks.

import type { BashRules, BashView } from '#shared/games/bash/view'
import { prizesOf } from '../game'
import type { Book } from './book'
import { RANKS, THROWS, TOP } from './habits'

/** Hardly any round lasts more turns than this. */
const HORIZON = 6

/** A rival's habits answer the same questions as the book. */
export type Rival = Book

export interface Outlook {
  /** What it is worth to believe this claim and throw. */
  believing(claim: number): number
  /** What it is worth to challenge a claim that is false with this chance. */
  challenging(claim: number, lie: number): number
  /** What it is worth to make a claim that is false with this chance. */
  claiming(floor: number, claim: number, lie: number): number
}

export function isLie(claim: number, thrown: number, { truth }: BashRules): boolean {
  return truth === 'exact' ? thrown !== claim : thrown < claim
}

/** `rivals` begins with whoever plays after the shark. */
export function outlookOf(rivals: readonly Rival[], view: BashView, lives: number): Outlook {
  const { rules } = view
  const { won, spared } = prizesOf(view, rivals.length)
  /** Who plays this many turns from now, or nobody when it is the shark. */
  const rivalAt = (turn: number): Rival | undefined => rivals[(turn % (rivals.length + 1)) - 1]
  const worths: number[] = []

  function challenging(claim: number, lie: number): number {
    const cost = rules.double21 && claim === TOP ? Math.min(2, lives) : 1
    return lie * won - (1 - lie) * cost
  }

  /** The worth of a claim made at `turn`, up to the end of the round. */
  function claimed(turn: number, floor: number, claim: number, lie: number): number {
    const next = rivalAt(turn + 1)
    const onward = claim === TOP ? -1 : believed(turn + 1, claim)
    if (!next) return Math.max(challenging(claim, lie), onward)
    const calls = claim === TOP ? 1 : next.calls(floor, claim)
    const challenged = rivalAt(turn) ? spared : (1 - lie) * won - lie
    return calls * challenged + (1 - calls) * onward
  }

  function ownThrow(turn: number, floor: number): number {
    const open = RANKS.slice(floor)
    const truths = open.map((claim) => claimed(turn, floor, claim, 0))
    const lies = open.map((claim) => claimed(turn, floor, claim, 1))
    return THROWS.reduce((sum, chance, thrown) => {
      const options = open.map((claim, at) => (isLie(claim, thrown, rules) ? lies : truths)[at]!)
      return sum + chance * Math.max(...options)
    }, 0)
  }

  function rivalsThrow(turn: number, floor: number, rival: Rival): number {
    let worth = 0
    for (let claim = floor; claim <= TOP; claim++) {
      let [said, lied] = [0, 0]
      for (let thrown = 0; thrown <= TOP; thrown++) {
        const chance = THROWS[thrown]! * rival.claims(floor, claim, thrown)
        said += chance
        if (isLie(claim, thrown, rules)) lied += chance
      }
      if (said > 0) worth += said * claimed(turn, floor, claim, lied / said)
    }
    return worth
  }

  /** The worth of the round once the player at `turn` has believed this claim. */
  function believed(turn: number, claim: number): number {
    const rival = rivalAt(turn)
    if (turn > HORIZON) return rival && rivals.length > 1 ? spared : 0
    const floor = claim + Number(!rules.ties)
    return (worths[turn * RANKS.length + floor] ??= rival
      ? rivalsThrow(turn, floor, rival)
      : ownThrow(turn, floor))
  }

  return {
    believing: (claim) => believed(0, claim),
    challenging,
    claiming: (floor, claim, lie) => claimed(0, floor, claim, lie),
  }
}
