import { diceOf, isBash, rank, scoreOf } from '#shared/games/bash/scores'
import type { BashReveal, BashView } from '#shared/games/bash/view'
import type { RoundResult, Translate, Verdict } from '../game'

/** "62", "Bash 3" or "21" */
export function scoreWords(score: number, t: Translate): string {
  return isBash(score) ? t('game.bash.score.bash', { face: diceOf(score)[0] }, 1) : String(score)
}

/** How a roll stands to its claim. The verdict and the TV's finding each have a message for it. */
export function comparison(
  claimed: number,
  thrown: number,
  bluff: boolean,
): 'same' | 'below' | 'above' | 'notExact' {
  if (thrown === claimed) return 'same'
  if (rank(thrown) < rank(claimed)) return 'below'
  return bluff ? 'notExact' : 'above'
}

function outcome({ seats }: BashView, { losers, caller, cost }: BashReveal): RoundResult {
  const player = losers[0] ?? caller
  const out = seats.some((seat) => seat.player === player && seat.lives <= cost)
  return {
    message: out ? 'game.isOut' : 'game.bash.verdict.loses',
    player,
    count: cost,
    good: false,
  }
}

export function verdictOf(view: BashView, reveal: BashReveal, t: Translate): Verdict {
  const { claim, right } = reveal
  const settled = { held: !right, outcome: outcome(view, reveal) }
  const hand = reveal.hands[claim.player]
  if (!hand) {
    return {
      ...settled,
      headline: t('game.bash.verdict.unseen', {}, 1),
      sum: t(view.chips ? 'game.bash.verdict.gaveUpChip' : 'game.bash.verdict.gaveUp', {}, 1),
    }
  }
  const named = { thrown: scoreWords(scoreOf(hand), t), claimed: scoreWords(claim.score, t) }
  return {
    ...settled,
    headline: t(right ? 'game.bash.verdict.bluff' : 'game.bash.verdict.true', {}, 1),
    sum: t(`game.bash.verdict.${comparison(claim.score, scoreOf(hand), right)}`, named, 1),
  }
}
