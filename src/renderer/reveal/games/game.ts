import type { GameId, PublicView } from '#shared/games/index'
import type { GameComponent, Reveal, ShownDie, Translate } from '#ui/games/game'
import type { Floor } from '../floor'

/** A die under a cup, and when it is seen, as a share of the reveal. */
export interface TimedDie extends ShownDie {
  readonly at: number
}

/** What the reveal needs from a game. */
export interface RevealGame<Id extends GameId = GameId> {
  /** What the dice are measured against, along the table's near edge. `length` is in milliseconds. */
  readonly Measure: GameComponent<{
    view: PublicView<Id>
    reveal: Reveal<Id>
    floor: Floor
    progress: number
    length: number
  }>
  /** Whether the dice under a cup are also its owner's stake. */
  readonly stakesDice: boolean
  /** The message that introduces a bid or claim. */
  readonly says: string
  /** Whether it goes without its dice in the face-off's bubble, which is narrow. */
  readonly saysFlat: boolean
  floor(onlookers: number): Floor
  /** Empty if this player's cup stays down. */
  hand(view: PublicView<Id>, player: string): TimedDie[]
  /** What was found, in lines that lead up to who pays. */
  finding(reveal: Reveal<Id>, t: Translate): string[]
}
