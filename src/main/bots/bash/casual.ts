// The rookie and the regular: they weigh the odds of this one move, and remember nothing.

import { announceable, objection, passable } from '#shared/games/bash/moves'
import { chanceOf, holds, scoreOf, SCORES, scoresAbove } from '#shared/games/bash/scores'
import type { Bash } from '#shared/games/bash/spec'
import type { BashView } from '#shared/games/bash/view'
import type { SeatView } from '#shared/games/spec'
import { draw, nearBest, type Luck } from '../luck'
import type { Player } from '../mind'

type Seated = SeatView<BashView>

interface Temper {
  /** A lie is this much less likely for each step above the lowest legal score. */
  readonly reach: number
  /** How often it opens a poor throw as something better. */
  readonly bluffs: number
  /** The share of its lies that it expects to be believed. */
  readonly nerve: number
  /** How much worse than the best a move can be and still tempt it. */
  readonly slack: number
}

/** Lies are taken to crowd just above the score that had to be beaten. */
const LIARS_REACH = 0.5
/** Openers who could have told the truth, but did not. */
const IDLE_LIES = 0.1
/** Scores that a poor opening throw can pass for. */
const OPENING_BLUFFS = [53, 54, 61, 62]

/** The chance that the standing claim is false. */
function doubt({ claims, rules }: BashView): number {
  const claim = claims.at(-1)!
  const open = scoresAbove(claims.at(-2)?.score ?? null, rules.ties)
  if (claim.passed) {
    const proofs = SCORES.filter((thrown) => holds(claim.score, thrown, rules.truth))
    return 1 - chanceOf(proofs) / Math.sqrt(chanceOf(open))
  }
  const steps = open.indexOf(claim.score)
  const share = ((1 - LIARS_REACH) * LIARS_REACH ** steps) / (1 - LIARS_REACH ** open.length)
  const lies = (1 - chanceOf(open)) * share + IDLE_LIES / open.length
  return lies / (lies + chanceOf([claim.score]))
}

function answer(seat: Seated, { nerve, slack }: Temper, luck: Luck): Bash['action'] {
  const view = seat.public
  const lie = doubt(view)
  if (objection(seat, { type: 'give-up' }) === null)
    return { type: lie < 0.5 ? 'give-up' : 'challenge' }

  const beats = chanceOf(announceable(view))
  const options: [Bash['action'], number][] = [
    [{ type: 'challenge' }, lie],
    [{ type: 'clear' }, beats + (1 - beats) * nerve * Math.sqrt(beats)],
  ]
  const [score] = passable(view)
  if (score) options.push([{ type: 'pass', score }, (1 - lie) * beats])
  return nearBest(options, ([, worth]) => worth, slack, luck)[0]
}

function announce({ hand, public: view }: Seated, temper: Temper, luck: Luck): number {
  const open = announceable(view)
  const thrown = scoreOf(hand ?? [])
  if (!open.includes(thrown)) return draw(open, (_, steps) => temper.reach ** steps, luck)
  const better = OPENING_BLUFFS.filter((score) => !holds(score, thrown, 'at-least'))
  const bluffing = !view.claim && better.length > 1 && luck() < temper.bluffs
  return bluffing ? draw(better, () => 1, luck) : thrown
}

function casual(temper: Temper): Player<Bash> {
  return (seat, luck) =>
    seat.public.step === 'rolled'
      ? { type: 'announce', score: announce(seat, temper, luck) }
      : answer(seat, temper, luck)
}

export const rookie = casual({ reach: 0.25, bluffs: 0, nerve: 1, slack: 0.3 })
export const regular = casual({ reach: 0.6, bluffs: 0.3, nerve: 0.4, slack: 0.04 })
