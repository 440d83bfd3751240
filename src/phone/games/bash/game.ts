import { withLives } from '#shared/games/bash/seats'
import { gameComponent } from '#ui/games/game'
import type { PhoneGame } from '../game'
import Play from './Play.vue'
import Throw from './Throw.vue'

export const bash: PhoneGame<'bash'> = {
  Play: gameComponent(Play),
  says: 'table.says',
  Evidence: gameComponent(Throw),
  remaining: (view) => ['game.bash.stillIn', withLives(view).length],
}
