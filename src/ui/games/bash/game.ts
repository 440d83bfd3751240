import { h } from 'vue'
import EmblemMark from '../../EmblemMark.vue'
import type { UiGame } from '../game'
import { scoreWords, verdictOf } from './words'

/** When each die's cup lifts, as a share of the reveal. */
export const LIFTS = [0.27, 0.47]

export const bash: UiGame<'bash'> = {
  faces: [2, 1],
  Stake: () => h(EmblemMark, { emblem: 'heart' }),
  steps: ['throw', 'order', 'announce', 'answer', 'challenge'],
  disputed: ['truth'],
  history: (view) => view.claims,
  spoken: (claim, t) => scoreWords(claim.score, t),
  shout: ({ reveal }) => (reveal?.call === 'give-up' ? 'game.bash.give-up' : null),
  verdict: verdictOf,
}
