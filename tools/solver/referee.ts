import type { Game } from '#main/engine/games/game'
import type { Random } from '#main/engine/random'
import type { GameSpec, GameTypes, Hand } from '#shared/games/spec'
import { isRefusal } from '#shared/refusals'

/** Side 0 and side 1, as the engine knows them. */
export const PLAYERS = ['first', 'second'] as const

/** The product's rules, as the solver asks them. */
export function referee<G extends GameTypes, State extends { active: string | null }>(
  game: Game<G, State>,
  spec: GameSpec<G>,
) {
  return {
    legal(state: State): G['action'][] {
      const player = state.active!
      const hand = game.privateView(state, player)
      return spec.legalActions({ player, active: player, hand, public: game.publicView(state) })
    },
    /** Plays for whoever is on turn. A roll falls as `dice`. */
    play(state: State, action: G['action'], dice: Hand = []): State {
      const left = [...dice]
      const loaded: Random = () => left.shift()! - 1
      const next = game.apply(state, state.active!, action, loaded)
      if (isRefusal(next)) throw new Error(`The rules refused ${JSON.stringify(action)}`)
      return next
    },
    /** What a finished round pays `player`. */
    result: (state: State, player: string): number =>
      game.publicView(state).reveal!.losers.includes(player) ? -1 : 1,
  }
}
