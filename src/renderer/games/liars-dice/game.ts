import { bidOdds } from '#shared/games/liars-dice/odds'
import { gameComponent } from '#ui/games/game'
import type { TvGame } from '../game'
import Lesson from './Lesson.vue'
import Tally from './Tally.vue'
import { talk } from './talk'

export const liarsDice: TvGame<'liars-dice'> = {
  Lesson: gameComponent(Lesson),
  messages: {
    chart: 'liars-dice.chart',
    lesson: ['roll', 'bid', 'raise', 'challenge', 'count', 'lose'].map(
      (step) => `liars-dice.lesson.${step}`,
    ),
  },
  talk,
  Tally: gameComponent(Tally),

  chance: (view, bid) => bidOdds(view, [], bid).holds,
  cup: (view, player) => (view.rolled.includes(player) ? 'settled' : 'waiting'),
}
