import type { GameId } from '#shared/games/index'
import { bash } from './bash/game'
import type { UiGame } from './game'
import { liarsDice } from './liars-dice/game'

const GAMES: { readonly [Id in GameId]: UiGame<Id> } = { 'liars-dice': liarsDice, bash }

export function uiGame<Id extends GameId>(game: Id): UiGame<Id> {
  return GAMES[game]
}
