import type { GameId } from '#shared/games/index'
import { bash } from './bash/game'
import type { RevealGame } from './game'
import { liarsDice } from './liars-dice/game'

const GAMES: { readonly [Id in GameId]: RevealGame<Id> } = { 'liars-dice': liarsDice, bash }

export function revealGame<Id extends GameId>(game: Id): RevealGame<Id> {
  return GAMES[game]
}
