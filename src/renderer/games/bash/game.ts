import { chanceOfReaching } from '#shared/games/bash/scores'
import { gameComponent } from '#ui/games/game'
import type { TvGame } from '../game'
import ClaimLadder from './ClaimLadder.vue'
import Lesson from './Lesson.vue'
import { talk } from './talk'

export const bash: TvGame<'bash'> = {
  Lesson: gameComponent(Lesson),
  messages: {
    chart: 'bash.chart',
    lesson: ['roll', 'ladder', 'claim', 'believe', 'challenge', 'lose'].map(
      (step) => `bash.lesson.${step}`,
    ),
  },
  talk,
  Ladder: gameComponent(ClaimLadder),

  chance: (_, { score }) => chanceOfReaching(score),
  cup({ step }, player, active) {
    if (player !== active || step === 'answer') return 'idle'
    return step === 'rolled' ? 'settled' : 'waiting'
  },
}
