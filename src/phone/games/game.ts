import type { GameId, PublicView } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import type { GameComponent } from '#ui/games/game'

/** What the phone needs from a game. Everything else about a table is the same for all of them. */
export interface PhoneGame<Id extends GameId = GameId> {
  /** The whole screen, for a player still in. */
  readonly Play: GameComponent<{ game: GameMessage<Id>; player: string }>
  /** The message over a bid or claim in its bubble: "Dave says". */
  readonly says: string
  /** The dice coming to light in a reveal. */
  readonly Evidence: GameComponent<{ view: PublicView<Id>; progress: number }>
  /** What players reckon with, as a message and its count: "12 dice in play". */
  remaining(view: PublicView<Id>): readonly [message: string, count: number]
}
