import type { GameId, PublicView } from '#shared/games/index'
import { lastSaid } from '#ui/games/index'
import { bash } from './bash/game'
import type { TvGame } from './game'
import { liarsDice } from './liars-dice/game'

const GAMES: { readonly [Id in GameId]: TvGame<Id> } = { 'liars-dice': liarsDice, bash }

export function tvGame<Id extends GameId>(game: Id): TvGame<Id> {
  return GAMES[game]
}

/** The chance of the latest bid or claim, by public odds alone. It is 1 before the first. */
export function chanceOfLatest<Id extends GameId>(table: {
  game: Id
  public: PublicView<Id>
}): number {
  const said = lastSaid(table)
  return said ? tvGame(table.game).chance(table.public, said) : 1
}
