import type { Action, GameId, PublicView } from './games/index'
import type { SeatView } from './games/spec'
import type { Level } from './levels'

/** A seat that is on turn and wants a move. */
export interface BotTurn<Id extends GameId = GameId> {
  readonly game: Id
  readonly level: Level
  readonly seat: SeatView<PublicView<Id>>
}

/** The computer players, as the engine meets them. They are told only what a phone would be. */
export interface Bots {
  /** Any legal action, a forced one included. */
  choose(question: BotTurn): Promise<Action>
  /** Shows them a reveal, as the whole table saw it. */
  witness(game: GameId, view: PublicView): void
  /** Drops what they have learnt about these players. */
  forget(players: readonly string[]): void
}
