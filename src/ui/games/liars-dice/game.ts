import { h } from 'vue'
import Die from '../../Die.vue'
import type { UiGame } from '../game'
import { bidWords, verdictOf } from './words'

export const liarsDice: UiGame<'liars-dice'> = {
  faces: [5, 1, 5],
  Stake: ({ nth }) => h(Die, { face: nth + 1 }),
  steps: ['roll', 'bid', 'raise', 'challenge', 'win'],
  disputed: ['ones'],
  history: (view) => view.bids,
  spoken: bidWords,
  shout: ({ reveal, rules }) =>
    reveal?.call === 'exact' ? `game.liars-dice.rule.exact.${rules.exact}.shout` : null,
  verdict: verdictOf,
}
