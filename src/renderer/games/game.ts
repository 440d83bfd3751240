import type { GameId, PublicView, Said } from '#shared/games/index'
import type { GameComponent } from '#ui/games/game'
import type { TableTalk } from './talk'

/** All that the TV needs to know about a game. */
export interface TvGame<Id extends GameId = GameId> {
  /** The picture for one step of the how-to-play. */
  readonly Lesson: GameComponent<{ step: number }>
  /** What is in play, under the standing bid. */
  readonly Tally?: GameComponent<{ view: PublicView<Id> }>
  /** The scores in order, along the table's near edge. */
  readonly Ladder?: GameComponent<{ view: PublicView<Id> }>
  /** The keys of the title of the finale's chart, and of each step of the lesson. */
  readonly messages: { chart: string; lesson: readonly string[] }
  readonly talk: TableTalk<Id>
  /** How likely a bid or claim is, to someone who sees no dice. */
  chance(view: PublicView<Id>, said: Said<Id>): number
  /** Whether this player's dice wait to be shaken, have settled, or play no part just now. */
  cup(view: PublicView<Id>, player: string, active: string | null): 'waiting' | 'settled' | 'idle'
}
