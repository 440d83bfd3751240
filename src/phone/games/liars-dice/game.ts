import { diceInPlay } from '#shared/games/liars-dice/seats'
import { gameComponent } from '#ui/games/game'
import type { PhoneGame } from '../game'
import Hands from './Hands.vue'
import Play from './Play.vue'

export const liarsDice: PhoneGame<'liars-dice'> = {
  Play: gameComponent(Play),
  says: 'liars-dice.says',
  Evidence: gameComponent(Hands),
  remaining: (view) => ['liars-dice.in-play', diceInPlay(view.seats)],
}
