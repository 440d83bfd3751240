import type { Component } from 'vue'
import type { GameTypes } from '#shared/games/spec'
import type { Translate } from '#ui/i18n/words'
import type { ShownDie } from '#ui/reveal/shown-die'

/** One seat's part in a reveal. */
export interface Showing {
  /** When the cup lifts, as a share of the reveal. Null if it stays down. */
  readonly liftAt: number | null
  /** What then lies in the seat's tray. */
  readonly hand: readonly ShownDie[] | null
  /** Dice or lives won or lost. */
  readonly change: number
}

/** A bid or claim, and whether a reveal proved it true. */
export interface Remark<Said> {
  readonly said: Said
  readonly held: boolean | null
}

/** All that the TV needs to know about a game. */
export interface TvGame<G extends GameTypes> {
  /** What a player has to lose. */
  readonly token: 'die' | 'life'
  /** A bid or claim, inline. Takes `said`. */
  readonly Said: Component
  /** The middle of the table during play. Takes `game`. */
  readonly Play: Component
  /** The middle of the table during a reveal. Takes `game`, `reveal`, `progress` and `ring`. */
  readonly Reveal: Component
  /** The picture for one step of the how-to-play. Takes `step`. */
  readonly Lesson: Component
  readonly lessonSteps: readonly string[]
  /** This round's bids or claims, oldest first, judged as far as its reveal allows. */
  remarks(view: G['view']): Remark<G['said']>[]
  /** Whether this player's dice wait to be shaken, have settled, or play no part just now. */
  cup(view: G['view'], player: string, active: string | null): 'waiting' | 'settled' | 'idle'
  showing(view: G['view'], player: string): Showing
  /** The message that tells the player on turn what to do, and one that explains it to newcomers. */
  prompt(view: G['view'], active: string): { readonly ask: string; readonly hint: string }
  /** What is left in play, then the rules in force, a few words each. */
  notes(view: G['view'], t: Translate): string[]
}
