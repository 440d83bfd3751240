import { diceInPlay } from '#shared/games/liars-dice/seats'
import { part } from '#ui/games/game'
import type { PhoneGame } from '../game'
import Bid from './Bid.vue'
import Hands from './Hands.vue'
import Play from './Play.vue'

export const liarsDice: PhoneGame<'liars-dice'> = {
  Play: part(Play),
  Said: part(Bid),
  Evidence: part(Hands),
  remaining: (view) => ['liars-dice.in-play', diceInPlay(view.seats)],
}
