import type { GameId, Games } from '#shared/games/index'
import { bash } from './bash/rules'
import type { Game } from './game'
import { liarsDice } from './liars-dice/rules'

const GAMES = { 'liars-dice': liarsDice, bash } satisfies Record<GameId, unknown>

/** The table stores a game's state without knowing its shape. */
export type AnyGame = Game<Games[GameId], object>

export function gameOf(id: GameId): AnyGame {
  return GAMES[id] as AnyGame
}
