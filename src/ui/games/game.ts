import type { VNode } from 'vue'
import type { GameId, PublicView, Said } from '#shared/games/index'

/** vue-i18n's `t`, as much of it as plain functions need. */
export type Translate = (key: string, named: Record<string, unknown>, plural: number) => string

export type Reveal<Id extends GameId = GameId> = NonNullable<PublicView<Id>['reveal']>

/** A game's component. Typed as a function, so that both its props and its callers are checked. */
export type GameComponent<Props> = (props: Props & Record<string, unknown>) => VNode

export function gameComponent<Props>(component: new () => { $props: Props }): GameComponent<Props> {
  return component as unknown as GameComponent<Props>
}

/** A die under a lifted cup, and whether it counts towards what was challenged. */
export interface ShownDie {
  readonly face: number
  readonly counts: 'match' | 'wild' | 'no'
}

/** Who pays, as a message about one player. */
export interface RoundResult {
  readonly message: string
  readonly player: string
  /** Whom they pay, in a scored game. */
  readonly rival?: string
  readonly count?: number
  /** Whether it is good news for that player. */
  readonly good: boolean
}

export interface Verdict {
  /** Whether the bid or claim was true, which is what the jury voted on. */
  readonly held: boolean
  readonly headline: string
  readonly sum: string
  readonly outcome: RoundResult
}

/** What every page needs from a game. Its words are under `game.<id>`. */
export interface UiGame<Id extends GameId = GameId> {
  /** The dice on the game's card. */
  readonly faces: readonly number[]
  /** One of the things that a player starts with, counting from 1. */
  readonly Stake: GameComponent<{ nth: number }>
  /** One of the things that a player has left, or has lost. */
  readonly Token: GameComponent<{ lost?: boolean }>
  /** A bid or claim, at the size of the text round it. `flat` is its small form, in one colour. */
  readonly Said: GameComponent<{ said: Said<Id>; flat?: boolean }>
  /** The steps of its rules card, which hold under every house rule. */
  readonly steps: readonly string[]
  /** Switches that tables settle differently, so the card states them even when they are classic. */
  readonly disputed: readonly string[]
  /** This round's bids or claims, the standing one last. */
  history(view: PublicView<Id>): readonly Said<Id>[]
  spoken(said: Said<Id>, t: Translate): string
  /** The message that ended the round, unless it was the caller's own challenge call. */
  shout(view: PublicView<Id>): string | null
  /** The stake that a reveal wins this player, or below zero, costs them. */
  change(view: PublicView<Id>, player: string): number
  verdict(view: PublicView<Id>, reveal: Reveal<Id>, t: Translate): Verdict
}
