import { specOf, type Action, type GameId, type Games, type PublicView } from '#shared/games/index'
import type { Bots, BotTurn } from '#shared/bots'
import type { Vote } from '#shared/protocol/game'
import { bashPlayers, bashShark } from './bash/game'
import { liarsDicePlayers, liarsDiceShark } from './liars-dice/game'
import { createRng, type Random } from '../random'
import type { QuickPlayers, Shark } from './game'
import type { StrategyFiles } from '../strategy-files'

const QUICK: { readonly [Id in GameId]: QuickPlayers<Games[Id]> } = {
  'liars-dice': liarsDicePlayers,
  bash: bashPlayers,
}

/** The seat's only legal action, such as a roll, or null if it has a choice. */
export function forcedMove<Id extends GameId>({ game, seat }: BotTurn<Id>): Action | null {
  const [first, second] = specOf(game).legalActions(seat)
  return second ? null : (first ?? null)
}

/** A rookie's move, or for any other level, a regular's. */
export function quickMove<Id extends GameId>(turn: BotTurn<Id>, random: Random): Action {
  const pick = QUICK[turn.game][turn.level === 'rookie' ? 'rookie' : 'regular']
  return forcedMove(turn) ?? pick(turn.seat, createRng(random))
}

export function predict<Id extends GameId>({ game, level, seat }: BotTurn<Id>): Vote {
  return QUICK[game].believes(seat, level) >= 1 / 2 ? 'true' : 'bluff'
}

/** Every level, thinking on the caller's thread. The same `random` gives the same play. */
export function botsWith(files: StrategyFiles, random: Random): Bots {
  const sharks: { readonly [Id in GameId]: Shark<Games[Id]> } = {
    'liars-dice': liarsDiceShark(files),
    bash: bashShark(files),
  }

  function sharkMove<Id extends GameId>(turn: BotTurn<Id>): Action {
    return forcedMove(turn) ?? sharks[turn.game].pick(turn.seat, createRng(random))
  }

  return {
    choose: async (turn) => (turn.level === 'shark' ? sharkMove(turn) : quickMove(turn, random)),
    predict,
    witness: <Id extends GameId>(game: Id, view: PublicView<Id>) => sharks[game].witness(view),
    forget(players) {
      for (const shark of Object.values(sharks)) players.forEach((player) => shark.forget(player))
    },
  }
}
