import { holds, scoreOf, TWENTY_ONE } from '#shared/games/bash/scores'
import type { BashReveal, BashRules, BashView, Claim } from '#shared/games/bash/view'
import type { Hand } from '#shared/games/spec'
import type { Debt } from '../game'

export function challenge(caller: string, claim: Claim, hand: Hand, rules: BashRules): BashReveal {
  const right = !holds(claim.score, scoreOf(hand), rules.truth)
  const doubled = rules.double21 && claim.score === TWENTY_ONE && !right
  return {
    hands: { [claim.player]: hand },
    losers: [right ? claim.player : caller],
    caller,
    call: 'challenge',
    claim,
    right,
    cost: doubled ? 2 : 1,
  }
}

/** Giving up costs one life and leaves the dice unseen. */
export function giveUp(caller: string, claim: Claim): BashReveal {
  return { hands: {}, losers: [caller], caller, call: 'give-up', claim, right: false, cost: 1 }
}

export function debt({ reveal }: BashView): Debt | null {
  if (!reveal) return null
  const { caller, claim, right, cost } = reveal
  const [from, to] = right ? [claim.player, caller] : [caller, claim.player]
  return { from, to, chips: cost }
}
