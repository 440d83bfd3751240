import { announceable } from '#shared/games/bash/moves'
import { chanceOf, chanceOfReaching, holds, scoreOf, TWENTY_ONE } from '#shared/games/bash/scores'
import type { BashView } from '#shared/games/bash/view'
import { scoreWords } from '#ui/games/bash/words'
import { gameComponent, type Translate } from '#ui/games/game'
import type { Move } from '../../own-moves'
import type { CoachGame, Judgement } from '../game'
import Lesson from './Lesson.vue'

function judgeClaim(view: BashView, roll: number, score: number): Omit<Judgement, 'did'> {
  const chance = chanceOfReaching(score)
  const allowed = announceable(view)
  if (holds(score, roll, view.rules.truth))
    return { odds: 'review.truth', chance, margin: (1 - chance) / 4 }
  if (allowed.includes(roll)) return { odds: 'review.needlessBluff', chance, margin: chance - 1 }
  return { odds: 'review.forcedBluff', chance, margin: chance - chanceOf(allowed) }
}

function judge({ seat, action }: Move<'bash'>, t: Translate): Judgement | null {
  const { hand, public: view } = seat
  const did = (message: string, score: number): string =>
    t(message, { bid: scoreWords(score, t) }, 1)

  if (action.type === 'announce' && hand)
    return {
      did: did('review.claimed', action.score),
      ...judgeClaim(view, scoreOf(hand), action.score),
    }
  if (action.type === 'pass') {
    const chance = chanceOfReaching(action.score)
    return {
      did: did('review.passed', action.score),
      odds: 'review.reach',
      chance,
      margin: chance - 0.5,
    }
  }

  const score = view.claim?.score
  if (!score || score === TWENTY_ONE) return null
  const odds = {
    odds: 'review.answer',
    chance: chanceOfReaching(score),
    other: chanceOf(announceable(view)),
  }
  const forBelieving = odds.other - (1 - odds.chance)
  if (action.type === 'clear')
    return { ...odds, did: did('review.believed', score), margin: forBelieving }
  if (action.type !== 'challenge') return null
  return { ...odds, did: did('review.challenged', score), margin: -forBelieving }
}

export const bash: CoachGame<'bash'> = { Lesson: gameComponent(Lesson), judge }
