import { specOf, type GameId, type PublicView } from './games/index'
import { isIn } from './games/spec'

export type Objection =
  'nothing-to-challenge' | 'predict-own' | 'predict-on-turn' | 'predict-shared'

interface Turn {
  readonly game: GameId
  readonly active: string | null
  readonly public: PublicView
}

/** Why this player may not predict now, or null if they may. `phone` is everyone on their phone. */
export function objectionToPredicting(
  turn: Turn,
  player: string,
  phone: readonly string[],
): Objection | null {
  const spec = specOf(turn.game)
  if (turn.active === null || !spec.standing(turn.public)) return 'nothing-to-challenge'
  if (spec.insiders(turn.public).includes(player)) return 'predict-own'
  if (turn.active === player) return 'predict-on-turn'
  const seats = spec.seats(turn.public)
  const shares = phone.some((other) => other !== player && isIn(seats, other))
  return shares && isIn(seats, player) ? 'predict-shared' : null
}
