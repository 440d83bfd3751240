import type { Component } from 'vue'
import type { GameId, PublicView, Said } from '#shared/games/index'
import type { Translate, Words } from '#ui/i18n/words'
import type { Verdict } from '#ui/reveal/verdict'

/** What the phone needs from a game. Everything else about a table is the same for all of them. */
export interface PhoneGame<Id extends GameId = GameId> {
  /** The middle of the screen and the controls, for a player still in. Takes `game` and `player`. */
  readonly Play: Component
  /** A bid or claim, drawn one em high. Takes `said`. */
  readonly Said: Component
  /** The dice coming to light in a reveal. Takes `view` and `progress`. */
  readonly Evidence: Component
  /** What players reckon with, as a message and its count: "12 dice". */
  remaining(view: PublicView<Id>): readonly [message: string, count: number]
  /** This round's bids or claims, the standing one last. */
  history(view: PublicView<Id>): readonly Said<Id>[]
  spoken(said: Said<Id>, words: Words): string
  /** The message that ended the round, unless it was the caller's own challenge call. */
  shout(view: PublicView<Id>): string | null
  /** Null outside a reveal. */
  verdict(view: PublicView<Id>, t: Translate, words: Words): Verdict | null
}
