import type { GameId, Games } from '#shared/games/index'
import { bash } from './bash/game'
import type { TvGame } from './game'
import { liarsDice } from './liars-dice/game'

const TV_GAMES: { readonly [Id in GameId]: TvGame<Games[Id]> } = { 'liars-dice': liarsDice, bash }

export function tvGame<Id extends GameId>(game: Id): TvGame<Games[Id]> {
  return TV_GAMES[game]
}
