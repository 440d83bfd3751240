import { withLives } from '#shared/games/bash/seats'
import { gameComponent } from '#ui/games/game'
import type { PhoneGame } from '../game'
import Claim from './Claim.vue'
import Play from './Play.vue'
import Throw from './Throw.vue'

export const bash: PhoneGame<'bash'> = {
  Play: gameComponent(Play),
  Said: gameComponent(Claim),
  Evidence: gameComponent(Throw),
  remaining: (view) => ['game.bash.stillIn', withLives(view).length],
}
