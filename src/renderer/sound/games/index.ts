import { chanceOf, scoresAbove } from '#shared/games/bash/scores'
import type { GameId, PublicView, Said } from '#shared/games/index'
import { bidOdds } from '#shared/games/liars-dice/odds'
import { uiGame } from '#ui/games/index'

/** How likely a bid or claim is, to someone who sees no dice. */
const CHANCES: { [Id in GameId]: (view: PublicView<Id>, said: Said<Id>) => number } = {
  'liars-dice': (view, bid) => bidOdds(view, [], bid).holds,
  bash: (_, { score }) => chanceOf([score, ...scoresAbove(score, false)]),
}

/** The chance of the latest bid or claim, by public odds alone. It is 1 before the first. */
export function chanceOfLatest<Id extends GameId>(table: {
  game: Id
  public: PublicView<Id>
}): number {
  const said = uiGame(table.game).history(table.public).slice(-1)[0]
  return said ? CHANCES[table.game](table.public, said) : 1
}
