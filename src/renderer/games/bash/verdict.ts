import { rank, scoreOf } from '#shared/games/bash/scores'
import type { BashReveal, BashView } from '#shared/games/bash/view'
import type { Words } from '#ui/i18n/words'
import type { Outcome, Verdict } from '../../reveal/verdict'
import type { Translate } from '../game'

function comparison(claimed: number, thrown: number, bluff: boolean): string {
  if (thrown === claimed) return 'bash.verdict.same'
  if (rank(thrown) < rank(claimed)) return 'bash.verdict.below'
  return bluff ? 'bash.verdict.notExact' : 'bash.verdict.above'
}

function outcome({ seats }: BashView, { losers, caller, cost }: BashReveal): Outcome {
  const player = losers[0] ?? caller
  const out = seats.some((seat) => seat.player === player && seat.lives <= cost)
  return { message: out ? 'reveal.isOut' : 'bash.verdict.loses', player, count: cost, good: false }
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
      headline: t('bash.verdict.unseen', {}, 1),
      sum: t('bash.verdict.gaveUp', {}, 1),
    }
  }
  const named = { thrown: words.score(scoreOf(hand)), claimed: words.score(claim.score) }
  return {
    ...settled,
    headline: t(right ? 'bash.verdict.bluff' : 'bash.verdict.true', {}, 1),
    sum: t(comparison(claim.score, scoreOf(hand), right), named, 1),
  }
}
