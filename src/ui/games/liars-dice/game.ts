import { h } from 'vue'
import Die from '../../Die.vue'
import { gameComponent, type UiGame } from '../game'
import Bid from './Bid.vue'
import Token from './Token.vue'
import { bidWords, verdictOf } from './words'

export const liarsDice: UiGame<'liars-dice'> = {
  faces: [5, 1, 5],
  Stake: ({ nth }) => h(Die, { face: nth + 1 }),
  Token: gameComponent(Token),
  Said: gameComponent(Bid),
  steps: ['roll', 'bid', 'raise', 'challenge', 'win'],
  disputed: ['ones'],
  history: (view) => view.bids,
  spoken: bidWords,
  shout: ({ reveal, rules }) =>
    reveal?.call === 'exact' ? `game.liars-dice.rule.exact.${rules.exact}.shout` : null,
  change: ({ reveal }, player) =>
    reveal ? Number(reveal.gainers.includes(player)) - Number(reveal.losers.includes(player)) : 0,
  verdict: verdictOf,
}
