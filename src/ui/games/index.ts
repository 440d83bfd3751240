import type { GameId, PublicView, Said } from '#shared/games/index'
import { bash } from './bash/game'
import type { UiGame } from './game'
import { liarsDice } from './liars-dice/game'

const GAMES: { readonly [Id in GameId]: UiGame<Id> } = { 'liars-dice': liarsDice, bash }

export function uiGame<Id extends GameId>(game: Id): UiGame<Id> {
  return GAMES[game]
}

/** The round's latest bid or claim. In a reveal it is the one on trial. */
export function lastSaid<Id extends GameId>(table: {
  game: Id
  public: PublicView<Id>
}): Said<Id> | undefined {
  return uiGame(table.game).history(table.public).slice(-1)[0]
}
