import { h } from 'vue'
import { gameComponent, type UiGame } from '../game'
import Claim from './Claim.vue'
import Token from './Token.vue'
import { scoreWords, verdictOf } from './words'

/** When each die's cup lifts, as a share of the reveal. */
export const LIFTS = [0.3, 0.47]

export const bash: UiGame<'bash'> = {
  faces: [2, 1],
  Stake: () => h(Token),
  Token: gameComponent(Token),
  Said: gameComponent(Claim),
  steps: ['throw', 'order', 'announce', 'answer', 'challenge'],
  disputed: ['truth'],
  history: (view) => view.claims,
  spoken: (claim, t) => scoreWords(claim.score, t),
  shout: ({ reveal }) => (reveal?.call === 'give-up' ? 'game.bash.give-up' : null),
  change: ({ reveal }, player) => (reveal?.losers.includes(player) ? -reveal.cost : 0),
  verdict: verdictOf,
}
