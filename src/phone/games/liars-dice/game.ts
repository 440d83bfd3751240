import { diceInPlay } from '#shared/games/liars-dice/seats'
import { verdictOf } from '#ui/reveal/liars-dice/verdict'
import type { PhoneGame } from '../game'
import Bid from './Bid.vue'
import Hands from './Hands.vue'
import Play from './Play.vue'

export const liarsDice: PhoneGame<'liars-dice'> = {
  Play,
  Said: Bid,
  Evidence: Hands,
  remaining: (view) => ['table.dice', diceInPlay(view.seats)],
  history: (view) => view.bids,
  spoken: (bid, words) => words.bid(bid),
  shout: ({ reveal, rules }) => (reveal?.call === 'exact' ? `shout.${rules.exact}` : null),
  verdict: (view, t) => view.reveal && verdictOf(view, view.reveal, t),
}
