import type { GameTypes, SeatView } from '#shared/games/spec'
import type { Level } from '#shared/levels'
import type { Rng } from '../random'

/** Picks the move of a seat that is on turn and has a choice. It keeps nothing of the hand. */
export type MovePicker<G extends GameTypes> = (seat: SeatView<G['view']>, rng: Rng) => G['action']

/** One game's computer players, and what they have all seen at its reveals. */
export interface GameBots<G extends GameTypes> {
  readonly players: Readonly<Record<Level, MovePicker<G>>>
  witness(view: G['view']): void
  forget(player: string): void
}
