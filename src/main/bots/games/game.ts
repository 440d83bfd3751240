import type { BaseView, GameTypes, SeatView } from '#shared/games/spec'
import type { Level } from '#shared/levels'
import type { Rng } from '../random'

/** Picks the move of a seat that is on turn and has a choice. It keeps nothing of the hand. */
export type MovePicker<G extends GameTypes> = (seat: SeatView<G['view']>, rng: Rng) => G['action']

/** One game's rookie and regular, who need no tables and remember nothing. */
export interface QuickPlayers<G extends GameTypes> {
  readonly rookie: MovePicker<G>
  readonly regular: MovePicker<G>
  /** The chance that the standing bid or claim holds, as this level would judge it off turn. */
  believes(seat: SeatView<G['view']>, level: Level): number
}

/** One game's shark, and what it has seen at its reveals. */
export interface Shark<G extends GameTypes> {
  readonly pick: MovePicker<G>
  witness(view: G['view']): void
  forget(player: string): void
}

/** What a round is worth to a player who does not lose it. Losing it is worth -1. */
export interface Prizes {
  /** They win its challenge. */
  readonly won: number
  /** It is settled between two others. */
  readonly spared: number
}

/** A rival's lost stake is shared by everyone who is left, but a chip goes to the winner alone. */
export function prizesOf({ chips }: BaseView, rivals: number): Prizes {
  return chips ? { won: 1, spared: 0 } : { won: 1 / rivals, spared: 1 / rivals }
}

/**
 * A bid's or claim's worth for chips, on the scale of a chance to win: 1 is a chip won, and a half
 * is none either way. Only a challenge moves a chip, so a lie that passes earns nothing.
 */
export function worthForChips(holds: number, challenged: number): number {
  return 1 / 2 + challenged * (holds - 1 / 2)
}
