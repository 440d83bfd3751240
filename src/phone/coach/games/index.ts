import type { GameId } from '#shared/games/index'
import { bash } from './bash/game'
import type { CoachGame } from './game'
import { liarsDice } from './liars-dice/game'

const GAMES: { [Id in GameId]: CoachGame<Id> } = { 'liars-dice': liarsDice, bash }

export function coachGame<Id extends GameId>(game: Id): CoachGame<Id> {
  return GAMES[game]
}
