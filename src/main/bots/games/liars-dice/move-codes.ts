import type { LiarsDiceAction } from '#shared/games/liars-dice/actions'
import type { Bid } from '#shared/games/liars-dice/view'
import { CHALLENGE, type Move } from '../../strategy-files'

export const EXACT: Move = -1

export function moveOf({ count, face }: Bid): Move {
  return count * 10 + face
}

export function bidOf(move: Move): Bid {
  return { count: Math.floor(move / 10), face: move % 10 }
}

export function actionOf(move: Move): LiarsDiceAction {
  if (move === CHALLENGE) return { type: 'challenge' }
  return move === EXACT ? { type: 'exact' } : { type: 'bid', ...bidOf(move) }
}
