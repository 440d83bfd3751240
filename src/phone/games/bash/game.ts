import { withLives } from '#shared/games/bash/seats'
import { part } from '#ui/games/game'
import type { PhoneGame } from '../game'
import Claim from './Claim.vue'
import Play from './Play.vue'
import Throw from './Throw.vue'

export const bash: PhoneGame<'bash'> = {
  Play: part(Play),
  Said: part(Claim),
  Evidence: part(Throw),
  remaining: (view) => ['bash.still-in', withLives(view).length],
}
