import type { GameId } from '#shared/games/index'
import { bash } from './bash/game'
import type { TvGame } from './game'
import { liarsDice } from './liars-dice/game'

const GAMES: { readonly [Id in GameId]: TvGame<Id> } = { 'liars-dice': liarsDice, bash }

export function tvGame<Id extends GameId>(game: Id): TvGame<Id> {
  return GAMES[game]
}
