import { withLives } from '#shared/games/bash/seats'
import { verdictOf } from '#ui/reveal/bash/verdict'
import type { PhoneGame } from '../game'
import Claim from './Claim.vue'
import Play from './Play.vue'
import Throw from './Throw.vue'

export const bash: PhoneGame<'bash'> = {
  Play,
  Said: Claim,
  Evidence: Throw,
  remaining: (view) => ['table.still-in', withLives(view).length],
  history: (view) => view.claims,
  spoken: (claim, words) => words.score(claim.score),
  shout: ({ reveal }) => (reveal?.call === 'give-up' ? 'shout.give-up' : null),
  verdict: (view, t, words) => view.reveal && verdictOf(view, view.reveal, t, words),
}
