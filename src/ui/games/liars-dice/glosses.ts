// The messages that explain a house rule whose name a newcomer will not know.

import { exactCallsAllowed } from '#shared/games/liars-dice/moves'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'

export const gloss = (word: string): string => `game.liars-dice.gloss.${word}`

export const exactGloss = (view: LiarsDiceView): string =>
  gloss(view.chips && view.rules.exact === 'spot-on' ? 'spot-on-chips' : view.rules.exact)

/** Those of the rules that bear on every bid of this round. */
export function biddingGlosses(view: LiarsDiceView): string[] {
  return [
    ...(view.rules.ones === 'dudo' ? [gloss('dudo')] : []),
    ...(exactCallsAllowed(view) ? [exactGloss(view)] : []),
  ]
}
