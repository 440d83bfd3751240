import { rank, scoreOf } from '#shared/games/bash/scores'
import type { BashReveal, BashView } from '#shared/games/bash/view'
import type { Translate, Words } from '../../i18n/words'
import type { Outcome, Verdict } from '../verdict'

function comparison(claimed: number, thrown: number, bluff: boolean): string {
  if (thrown === claimed) return 'verdict.bash.same'
  if (rank(thrown) < rank(claimed)) return 'verdict.bash.below'
  return bluff ? 'verdict.bash.notExact' : 'verdict.bash.above'
}

function outcome({ seats }: BashView, { losers, caller, cost }: BashReveal): Outcome {
  const player = losers[0] ?? caller
  const out = seats.some((seat) => seat.player === player && seat.lives <= cost)
  return { message: out ? 'verdict.isOut' : 'verdict.bash.loses', player, count: cost, good: false }
}

export function verdictOf(
  view: BashView,
  reveal: BashReveal,
  t: Translate,
  words: Pick<Words, 'score'>,
): Verdict {
  const { claim, right } = reveal
  const settled = { held: !right, outcome: outcome(view, reveal) }
  const hand = reveal.hands[claim.player]
  if (!hand) {
    return {
      ...settled,
      headline: t('verdict.bash.unseen', {}, 1),
      sum: t('verdict.bash.gaveUp', {}, 1),
    }
  }
  const named = { thrown: words.score(scoreOf(hand)), claimed: words.score(claim.score) }
  return {
    ...settled,
    headline: t(right ? 'verdict.bash.bluff' : 'verdict.bash.true', {}, 1),
    sum: t(comparison(claim.score, scoreOf(hand), right), named, 1),
  }
}
