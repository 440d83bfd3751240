import type { GameId, Lineup, PublicView } from '../games/index'
import type { Look } from '../looks'
import type { Award, Payment } from './game'

export const PARTY_MINUTES = { least: 10, most: 180, added: 15 } as const

/** What the lobby offers. */
export const PARTY_LENGTHS = [30, 60, 120] as const

/** What a game earns someone who was not dealt into it, once they join a later one. */
export const MISSED_GAME_POINTS = 5

/** One line of an event's standings. */
export interface EventStanding {
  readonly player: string
  readonly name: string
  readonly look: Look
  /** From 1. Players who are level on every count share a place. */
  readonly place: number
  readonly points: number
  /** What the latest game that has been scored added to `points`. */
  readonly gained: { readonly table: number; readonly predictions: number }
  /** Their right challenges. */
  readonly caught: number
}

/** An award for a whole event. One for a bid or claim names its game. */
export type EventAward =
  | (Extract<Award, { said: unknown }> & { readonly game: GameId })
  | Extract<Award, { kind: 'most-trustworthy' }>
  /** For the best balance of predictions: `right` of those opened. */
  | {
      readonly kind: 'oracle'
      readonly player: string
      readonly right: number
      readonly of: number
    }

/** A reveal that is worth seeing again. */
export interface Moment {
  readonly game: GameId
  /** Which of the event's games it was in, from 1. */
  readonly number: number
  readonly public: PublicView
  readonly payment: Payment
}

export interface Finale {
  readonly awards: readonly EventAward[]
  /** Up to three, in the order in which they happened. */
  readonly moments: readonly Moment[]
}

/** An event of scored games that runs by the clock. Times are the hub's, and null while paused. */
export interface TimedEvent {
  readonly id: string
  readonly kind: 'party' | 'rounds'
  readonly stage: 'play' | 'between' | 'break' | 'final' | 'over'
  readonly startedAt: number
  /** The game in play or about to start, from 1. Once it is over, the last that was dealt. */
  readonly game: number
  /** How many are expected, the final included. */
  readonly games: number
  /** Whether that game is the final. */
  readonly final: boolean
  readonly lineup: Lineup
  /** The house rules that this game switches, if any. */
  readonly twist: Readonly<Record<string, string | number | boolean>>
  /** When the game is dealt. Null once it has been. */
  readonly startsAt: number | null
  readonly bellAt: number | null
  readonly endsAt: number | null
  readonly rung: boolean
  /** What the host has asked to follow the hand in play. */
  readonly ending: 'final' | 'crown' | null
  /** It is paused because fewer than two are present. */
  readonly held: boolean
  /** Best first. In Rounds a phone gets only the top three and its own players. */
  readonly standings: readonly EventStanding[]
  /** Empty until it is over, and if it was abandoned. */
  readonly champions: readonly string[]
  /** Null until it is over. */
  readonly finale: Finale | null
}
