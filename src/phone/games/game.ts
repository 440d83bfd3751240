import type { Component } from 'vue'
import type { GameId, PublicView, Said } from '#shared/games/index'
import type { Words } from '#ui/i18n/words'

export type Translate = (key: string, named: Record<string, unknown>, count: number) => string

/** How a round ended, in sentences. */
export interface Verdict {
  readonly headline: string
  readonly sum: string
  readonly outcome: string
}

/** What the phone needs from a game. Everything else about a table is the same for all of them. */
export interface PhoneGame<Id extends GameId = GameId> {
  /** The middle of the screen and the controls, for a player still in. Takes `game` and `player`. */
  readonly Play: Component
  /** A bid or claim, drawn one em high. Takes `said`. */
  readonly Said: Component
  /** The dice coming to light in a reveal. Takes `view` and `progress`. */
  readonly Evidence: Component
  /** Whether players reckon with the dice in play, rather than with who is still in. */
  readonly diceMatter: boolean
  /** This round's bids or claims, the standing one last. */
  history(view: PublicView<Id>): readonly Said<Id>[]
  /** What the caller shouts, if it is not their own challenge call. */
  shout(view: PublicView<Id>, t: Translate): string | undefined
  verdict(view: PublicView<Id>, t: Translate, words: Words, nameOf: (id: string) => string): Verdict
  spoken(said: Said<Id>, words: Words): string
}
