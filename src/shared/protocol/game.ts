import type { Comment } from '../commentary'
import type { GameId, PublicView, Said } from '../games/index'
import type { Chips, Hand } from '../games/spec'
import type { Tier } from '../pace'

export type Vote = 'true' | 'bluff'

/** No vote is right while `held` is unknown. */
export function isRight(vote: Vote | undefined, held: boolean | null): boolean {
  return held === (vote === 'true')
}

/** A wait in progress, in milliseconds, as of the moment that the message was sent. */
export interface Countdown {
  readonly total: number
  readonly left: number
}

export type Award<Id extends GameId = GameId> =
  | {
      readonly kind: 'boldest-bluff' | 'sharpest-call'
      readonly player: string
      readonly round: number
      /** The bluff, or the bid or claim that was caught. */
      readonly said: Said<Id>
    }
  | {
      readonly kind: 'most-trustworthy'
      readonly player: string
      readonly truths: number
      readonly of: number
    }

/** A finished game, told from its reveals alone. */
export interface Story<Id extends GameId = GameId> {
  /**
   * Best first. Players who went out together share a place, and those who never came or did not
   * stay have none. Empty if nobody won.
   */
  readonly places: readonly (readonly string[])[]
  /** Each player's stake, or chips in a scored game, at the start and then after every round. */
  readonly chart: Readonly<Record<string, readonly number[]>>
  readonly awards: readonly Award<Id>[]
  /** True if the host ended it, whether or not that left a winner. */
  readonly stopped?: boolean
}

/** How many of a player's bids and claims were shown to be true, and how many false. */
export interface BidRecord {
  readonly truths: number
  readonly bluffs: number
}

/** What a hand of a scored game costs its loser. */
export interface Payment {
  readonly from: string
  readonly to: string
  readonly chips: number
  /** A stand-in made the winning move, so the chips are paid and nobody gets them. */
  readonly forfeit: boolean
}

export function afterPayment(before: Chips, { from, to, chips, forfeit }: Payment): Chips {
  const won = forfeit ? 0 : chips
  return { ...before, [from]: (before[from] ?? 0) - chips, [to]: (before[to] ?? 0) + won }
}

/** What everyone may know about one table. */
export interface TableView<Id extends GameId = GameId> {
  readonly type: 'game'
  readonly table: number
  readonly game: Id
  readonly turn: number
  readonly phase: 'play' | 'reveal' | 'over'
  readonly active: string | null
  readonly winner: string | null
  readonly public: PublicView<Id>
  readonly paused: boolean
  /** The turn timer during play, or the length of the reveal. It stands still while paused. */
  readonly clock: Countdown | null
  /** How much is made of the reveal on show. It never depends on who lost. Null outside one. */
  readonly tier: Tier | null
  /** Guests whose seats a stand-in is playing. */
  readonly standIns: readonly string[]
  /** The jury's votes on the challenged bid. Null outside a reveal. */
  readonly jury: Readonly<Record<string, Vote>> | null
  /** Everyone's predictions on it, the jury's included. Null outside a reveal. */
  readonly predictions: Readonly<Record<string, Vote>> | null
  /** The seats that have sealed a prediction on the standing bid. */
  readonly envelopes: readonly string[]
  /** Null outside a scored game's reveal. */
  readonly payment: Payment | null
  /** Whether a scored game is sure to end with this hand. */
  readonly lastHand: boolean
  /** Table points, once a scored game is over. A final's are not doubled here. */
  readonly points: Readonly<Record<string, number>> | null
  readonly story: Story<Id> | null
  /** What the last reveal proved of each bid or claim. Empty outside play. */
  readonly lastRound: readonly { readonly said: Said<Id>; readonly held: boolean }[]
  /** A line on the last round, if it was notable. Null outside play. */
  readonly comment: Comment | null
  /** Each seat's record tonight, from the reveals that have ended. Null while hints are off. */
  readonly records: Readonly<Record<string, BidRecord>> | null
}

export interface OwnView {
  /** This device's players at the table. Empty for hosts and screens. */
  readonly private: Readonly<Record<string, { readonly hand: Hand | null }>>
  /** This device's votes and predictions on the standing bid, if it has made any. */
  readonly votes?: Readonly<Record<string, Vote>>
}

export type GameMessage<Id extends GameId = GameId> = {
  [Each in Id]: TableView<Each> & OwnView
}[Id]
