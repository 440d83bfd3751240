export const FACES = [1, 2, 3, 4, 5, 6] as const
export const DIRECTIONS = ['clockwise', 'anticlockwise'] as const

export type Hand = readonly number[]

/** Each player's chips in a scored game. They start at 0, and may go below it. */
export type Chips = Readonly<Record<string, number>>

export interface BaseRules {
  readonly direction: (typeof DIRECTIONS)[number]
}

/** A seat as code outside its game sees it. `stake` is what the player has left to lose. */
export interface Seat {
  readonly player: string
  readonly stake: number
}

export interface BaseReveal {
  readonly hands: Readonly<Record<string, Hand>>
  readonly losers: readonly string[]
  /** Who ended the round. */
  readonly caller: string
  /** Whether the caller was right. */
  readonly right: boolean
}

export interface BaseView {
  readonly round: number
  readonly rules: BaseRules
  /** In play order. A reveal still shows the counts before the loss. */
  readonly seats: readonly { readonly player: string }[]
  readonly reveal: BaseReveal | null
  /** Null in classic play. A reveal still shows them before the payment. */
  readonly chips: Chips | null
}

/** All that one seat knows. Phones, bots and the engine decide from this alone. */
export interface SeatView<View> {
  readonly player: string
  readonly active: string | null
  readonly hand: Hand | null
  readonly public: View
}

/** Why an action is refused, in any game. A game adds reasons of its own. */
export type TurnReason =
  | 'round-over'
  | 'not-playing'
  | 'not-your-turn'
  | 'not-in-rules'
  | 'roll-first'
  | 'nothing-to-challenge'

/** The types that make up a game. */
export interface GameTypes {
  readonly rules: BaseRules
  readonly view: BaseView
  readonly action: { readonly type: string }
  readonly reason: string
  /** What a player says about the dice: a bid or a claim. */
  readonly said: { readonly player: string }
}

/** Fitted to games among regular robots. */
interface TypicalRound {
  /** Bids or claims, and the challenge. */
  readonly moves: number
  readonly rolls: number
  /** Whether the whole table rolls at once. */
  readonly together: boolean
}

/** The part of a game that holds no secret. */
export interface GameSpec<G extends GameTypes> {
  /** Each house rule with its values. */
  readonly switches: { readonly [Switch in keyof G['rules']]: readonly G['rules'][Switch][] }
  readonly presets: { readonly classic: G['rules'] } & Readonly<Record<string, G['rules']>>
  /** The switch that says how much each player starts with, and so how long a game takes. */
  readonly stake: keyof G['rules'] & string
  seats(view: G['view']): Seat[]
  /** Why this seat may not take this action, or null if it may. */
  objection(seat: SeatView<G['view']>, action: G['action']): G['reason'] | null
  legalActions(seat: SeatView<G['view']>): G['action'][]
  /** The bid or claim that can be challenged now, or in a reveal the one that was. */
  standing(view: G['view']): G['said'] | null
  /** Who may not predict it, because they made it or have seen its dice. */
  insiders(view: G['view']): string[]
  readonly scored: {
    /** What each player holds all game, at a table of this many. */
    stake(seats: number): number
    /** What a party changes each time that it comes round to this game. */
    readonly twists: readonly Partial<G['rules']>[]
  }
  /** The mean round, over a game from this many players and stakes to its end. */
  typicalRound(players: number, stakes: number): TypicalRound
}

export function stillIn(seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => seat.stake > 0)
}

export function isIn(seats: readonly Seat[], player: string): boolean {
  return seats.some((seat) => seat.player === player && seat.stake > 0)
}

/** Every seat in play order, beginning after `player` and ending with them. */
export function seatsAfter<S extends Pick<Seat, 'player'>>(
  seats: readonly S[],
  player: string,
): S[] {
  const start = seats.findIndex((seat) => seat.player === player) + 1
  return [...seats.slice(start), ...seats.slice(0, start)]
}
