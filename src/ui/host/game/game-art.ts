import type { GameId } from '#shared/games/index'

/** The dice on each game's card. */
export const GAME_ART: Readonly<Record<GameId, readonly number[]>> = {
  'liars-dice': [5, 1, 5],
  bash: [2, 1],
}
