import type { GameId } from '#shared/games/index'
import { bash } from './bash/game'
import type { PhoneGame } from './game'
import { liarsDice } from './liars-dice/game'

const GAMES: { readonly [Id in GameId]: PhoneGame<Id> } = { 'liars-dice': liarsDice, bash }

export function phoneGame<Id extends GameId>(game: Id): PhoneGame<Id> {
  return GAMES[game]
}
