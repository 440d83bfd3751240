import type { Action, GameId, PublicView } from './games/index'
import type { SeatView } from './games/spec'
import type { Level } from './levels'
import type { Vote } from './protocol/game'

/** A seat that wants a move or a prediction. */
export interface BotTurn<Id extends GameId = GameId> {
  readonly game: Id
  readonly level: Level
  readonly seat: SeatView<PublicView<Id>>
}

/** The computer players, as the engine meets them. They are told only what a phone would be. */
export interface Bots {
  /** Any legal action, a forced one included. */
  choose(question: BotTurn): Promise<Action>
  /** At once, so that how long it takes says nothing of the hand. */
  predict(question: BotTurn): Vote
  /** Shows them a reveal, as the whole table saw it. */
  witness(game: GameId, view: PublicView): void
  /** Drops what they have learnt about these players. */
  forget(players: readonly string[]): void
}
