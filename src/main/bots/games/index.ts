import { specOf, type Action, type GameId, type Games, type PublicView } from '#shared/games/index'
import type { Bots, BotTurn } from '#shared/bots'
import { bashBots } from './bash/game'
import { liarsDiceBots } from './liars-dice/game'
import { createRng, type Random } from '../random'
import type { GameBots } from './game'
import { openStrategyFiles } from '../strategy-files'

export interface BotsOptions {
  /** The folder that holds `strategies`. */
  readonly resources: string
  readonly random: Random
}

/** The seat's only legal action, such as a roll, or null if it has a choice. */
export function forcedMove<Id extends GameId>({ game, seat }: BotTurn<Id>): Action | null {
  const [first, second] = specOf(game).legalActions(seat)
  return second ? null : (first ?? null)
}

/** Computer players that think on the caller's thread. The same `random` gives the same play. */
export function createBots({ resources, random }: BotsOptions): Bots {
  const files = openStrategyFiles(resources)
  const games: { readonly [Id in GameId]: GameBots<Games[Id]> } = {
    'liars-dice': liarsDiceBots(files),
    bash: bashBots(files),
  }

  function decide<Id extends GameId>({ game, level, seat }: BotTurn<Id>): Action {
    return games[game].players[level](seat, createRng(random))
  }

  return {
    choose: async (question) => forcedMove(question) ?? decide(question),
    predict: <Id extends GameId>({ game, level, seat }: BotTurn<Id>) =>
      games[game].believes(seat, level) >= 1 / 2 ? 'true' : 'bluff',
    witness: <Id extends GameId>(game: Id, view: PublicView<Id>) => games[game].witness(view),
    forget(players) {
      for (const game of Object.values(games)) players.forEach((player) => game.forget(player))
    },
  }
}
