// Fixed Bash players to measure against, for classic rules.

import { weightedPick } from '#main/bots/random'
import type { MovePicker } from '#main/bots/games/game'
import { announceable } from '#shared/games/bash/moves'
import { rank, scoreOf } from '#shared/games/bash/scores'
import type { Bash } from '#shared/games/bash/spec'

/** Challenges from `doubts` up. When its throw falls short, it picks among the `lies` lowest scores. */
function style(doubts: number, lies: number): MovePicker<Bash> {
  return ({ hand, public: view }, rng) => {
    if (view.step === 'answer')
      return { type: view.claim && rank(view.claim.score) >= rank(doubts) ? 'challenge' : 'clear' }
    const open = announceable(view)
    const thrown = scoreOf(hand!)
    const score = open.includes(thrown) ? thrown : weightedPick(open.slice(0, lies), () => 1, rng)
    return { type: 'announce', score }
  }
}

/** The baseline. */
export const plain = style(61, 1)

/** Believes anything short of a Bash, and spreads its lies. */
export const trusting = style(11, 4)
