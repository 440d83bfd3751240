import type { GameId, PublicView } from '#shared/games/index'

/**
 * What the TV says during a game's play, as the keys of messages. `shake` is whether the room's
 * phones can be shaken.
 */
export interface TableTalk<Id extends GameId = GameId> {
  /** Until the first bid: a headline, and a line on each house rule that is new. */
  opening(view: PublicView<Id>, shake: boolean): { headline: string; glosses: readonly string[] }
  /** The standing bid's lead-in, and how it is lettered in a bubble so many pixels wide. */
  bubble(view: PublicView<Id>, width: number): { says: string; size: number; flat: boolean }
  /** What the player on turn can do, and what a newcomer needs to know of it. */
  prompt(
    view: PublicView<Id>,
    active: string,
    shake: boolean,
  ): { ask: string; hints: readonly string[] }
}
