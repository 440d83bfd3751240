// The rookie and the regular: they weigh the odds of this one move, and remember nothing.

import { announceable, objection, passable } from '#shared/games/bash/moves'
import {
  chanceOf,
  chanceOfReaching,
  holds,
  scoreOf,
  SCORES,
  scoresAbove,
} from '#shared/games/bash/scores'
import type { Bash } from '#shared/games/bash/spec'
import type { BashView } from '#shared/games/bash/view'
import type { SeatView } from '#shared/games/spec'
import type { Level } from '#shared/levels'
import { weightedPick, softmaxPick, type Rng } from '../../random'
import { worthForChips, type MovePicker } from '../game'

type Seated = SeatView<BashView>

interface Style {
  /** A lie is this much less likely for each step above the lowest legal score. */
  readonly reach: number
  /** How often it opens a poor throw as something better. */
  readonly bluffs: number
  /** The share of its lies that it expects to be believed. */
  readonly nerve: number
  /** How much worse than the best a move can be and still tempt it. */
  readonly temperature: number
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

function answer(seat: Seated, { nerve, temperature }: Style, rng: Rng): Bash['action'] {
  const view = seat.public
  const lie = doubt(view)
  if (objection(seat, { type: 'give-up' }) === null)
    return { type: lie < (view.chips ? 1 / 3 : 1 / 2) ? 'give-up' : 'challenge' }

  const beats = chanceOf(announceable(view))
  const believed = nerve * Math.sqrt(beats)
  const worth = (holds: number, forLives: number): number =>
    view.chips ? worthForChips(holds, 1 - believed * beats) : forLives
  const options: [Bash['action'], number][] = [
    [{ type: 'challenge' }, lie],
    [{ type: 'clear' }, worth(beats, beats + (1 - beats) * believed)],
  ]
  const [score] = passable(view)
  const unseen = (1 - lie) * beats
  if (score) options.push([{ type: 'pass', score }, worth(unseen, unseen)])
  return softmaxPick(options, ([, worth]) => worth, temperature, rng)[0]
}

function announce({ hand, public: view }: Seated, style: Style, rng: Rng): number {
  const open = announceable(view)
  const thrown = scoreOf(hand ?? [])
  if (!open.includes(thrown)) return weightedPick(open, (_, steps) => style.reach ** steps, rng)
  const better = OPENING_BLUFFS.filter((score) => !holds(score, thrown, 'at-least'))
  const bluffing = !view.claim && better.length > 1 && rng() < style.bluffs
  return bluffing ? weightedPick(better, () => 1, rng) : thrown
}

function byTheOdds(style: Style): MovePicker<Bash> {
  return (seat, rng) =>
    seat.public.step === 'rolled'
      ? { type: 'announce', score: announce(seat, style, rng) }
      : answer(seat, style, rng)
}

export const rookie = byTheOdds({ reach: 0.25, bluffs: 0, nerve: 1, temperature: 0.3 })
export const regular = byTheOdds({ reach: 0.6, bluffs: 0.3, nerve: 0.4, temperature: 0.04 })

/** A rookie goes by the score alone. */
export function believes({ public: view }: Seated, level: Level): number {
  if (!view.claim) return 1
  return level === 'rookie' ? chanceOfReaching(view.claim.score) : 1 - doubt(view)
}
