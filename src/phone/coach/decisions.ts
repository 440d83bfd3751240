import type { Translate } from '#ui/games/game'
import type { Judgement } from './games/game'
import { coachGame } from './games/index'
import type { Move } from './own-moves'

export interface Decision extends Judgement {
  readonly move: Move
}

/** A single decision is the best or the worst, by whether the odds were with it. */
export function bestAndWorst(
  moves: readonly Move[],
  t: Translate,
): { best?: Decision; worst?: Decision } {
  const [best, ...rest] = moves
    .flatMap((move) => {
      const judged = coachGame(move.game).judge(move, t)
      return judged ? [{ ...judged, move }] : []
    })
    .sort((a, b) => b.margin - a.margin)
  if (best && rest.length === 0 && best.margin < 0) return { worst: best }
  return { best, worst: rest.pop() }
}
