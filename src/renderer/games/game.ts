import type { GameId, PublicView, Said } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import type { GameComponent, Reveal, ShownDie, Translate } from '#ui/games/game'
import type { Ring } from '../table/seat-layout'

/** One seat's part in a reveal. */
export interface SeatReveal {
  /** When the cup lifts, as a share of the reveal. Null if it stays down. */
  readonly liftAt: number | null
  /** What then lies in the seat's tray. */
  readonly hand: readonly ShownDie[] | null
  /** The stake won or lost. */
  readonly change: number
}

/** A bid or claim, and whether a reveal proved it true. */
export interface Remark<Id extends GameId = GameId> {
  readonly said: Said<Id>
  readonly held: boolean | null
}

/** All that the TV needs to know about a game. */
export interface TvGame<Id extends GameId = GameId> {
  /** One of the things that a player has to lose, in their seat's tray. */
  readonly Token: GameComponent<{ state: 'held' | 'unshaken' | 'gone' }>
  /** A bid or claim, inline. */
  readonly Said: GameComponent<{ said: Said<Id> }>
  /** The middle of the table, during play and during a reveal. */
  readonly Play: GameComponent<{ game: GameMessage<Id> }>
  readonly Reveal: GameComponent<{
    game: GameMessage<Id>
    reveal: Reveal<Id>
    progress: number
    ring: Ring
  }>
  /** The picture for one step of the how-to-play. */
  readonly Lesson: GameComponent<{ step: number }>
  /** The keys of a tray's label, the title of the finale's chart, and each step of the lesson. */
  readonly messages: { left: string; chart: string; lesson: readonly string[] }
  /** Whether a reveal lays hands in the trays, so that even a stake of one needs a tray. */
  readonly handInTray: boolean
  /** This round's bids or claims, oldest first, judged as far as its reveal allows. */
  remarks(view: PublicView<Id>): Remark<Id>[]
  /** Whether this player's dice wait to be shaken, have settled, or play no part just now. */
  cup(view: PublicView<Id>, player: string, active: string | null): 'waiting' | 'settled' | 'idle'
  seatReveal(view: PublicView<Id>, player: string): SeatReveal
  /** The message that tells the player on turn what to do, and one that explains it to newcomers. */
  prompt(view: PublicView<Id>, active: string): { readonly ask: string; readonly hint: string }
  /** What is left in play, then the rules in force, a few words each. */
  notes(view: PublicView<Id>, t: Translate): string[]
}
