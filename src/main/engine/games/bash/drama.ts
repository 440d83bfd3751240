import { rank, scoreOf, TWENTY_ONE } from '#shared/games/bash/scores'
import type { BashView } from '#shared/games/bash/view'
import type { Highlights } from '../game'

/** No roll counts as close: an honest player claims just what they rolled, so that would tell. */
export function isCliffhanger(): boolean {
  return false
}

export function highlights({ reveal, claims }: BashView): Highlights {
  if (!reveal) return {}
  const { caller, right, hands } = reveal
  const { player, score } = reveal.claim
  const hand = hands[player]
  if (!hand) return { 'gave-up': caller }

  const rolled = rank(scoreOf(hand))
  const looked = !claims.at(-1)?.passed
  return {
    'real-21': score === TWENTY_ONE && !right && looked && player,
    'fake-21': score === TWENTY_ONE && right && player,
    'rock-bottom': rolled === 0 && right && looked && player,
    modest: rolled > rank(score) && !right && looked && player,
  }
}
