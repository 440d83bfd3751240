import type { GenericSchema } from 'valibot'
import type { Occasion } from '#shared/commentary'
import type { Chips, GameTypes, Hand } from '#shared/games/spec'
import type { Refusal } from '#shared/refusals'
import type { Random } from '../random'

/** One bid or claim, judged by a reveal. */
export interface Judged<Said> {
  readonly said: Said
  readonly held: boolean
  /** How likely it was to hold, to someone who saw no dice. */
  readonly chance: number
}

/** Whom each occasion is about, if it arose. */
export type Highlights = { readonly [Each in Occasion]?: string | false }

/** A game is over once nobody is left to play against. */
export type Status =
  | { readonly phase: 'play'; readonly active: string }
  | { readonly phase: 'reveal' }
  | { readonly phase: 'over' }

/** What one hand of a scored game is dealt from. Nothing else carries over from the last. */
export interface ScoredHand<Rules> {
  readonly rules: Rules
  readonly round: number
  /** In play order. */
  readonly ring: readonly string[]
  readonly opener: string
  readonly chips: Chips
}

/** Who pays whom for a hand of a scored game. */
export interface Debt {
  readonly from: string
  readonly to: string
  readonly chips: number
}

/** A game is pure functions over plain, immutable data. Only its state holds secrets. */
export interface Game<G extends GameTypes, State> {
  /** For the parts of a stored record that are the game's own. */
  readonly schemas: {
    readonly state: GenericSchema<unknown, State>
    readonly view: GenericSchema<unknown, G['view']>
    readonly reveal: GenericSchema<unknown, NonNullable<G['view']['reveal']>>
    readonly said: GenericSchema<unknown, G['said']>
  }
  /** `players` is in play order. */
  setup(players: readonly string[], rules: G['rules'], random: Random): State
  /** Returns the same state for an action that is accepted but changes nothing. */
  apply(state: State, player: string, action: G['action'], random: Random): State | Refusal
  /** Settles a reveal and deals again. `ring` is who keeps a seat, in play order. */
  nextRound(state: State, ring: readonly string[]): State
  /** In a scored game, this takes the place of both `setup` and `nextRound`. */
  scoredHand(hand: ScoredHand<G['rules']>): State
  /** Null outside a reveal. */
  debt(view: G['view']): Debt | null
  status(state: State): Status
  /** Those who are still in, as they stand: best first, and equals together. */
  ranking(state: State): string[][]
  publicView(state: State): G['view']
  privateView(state: State, player: string): Hand | null
  /** What a reveal proves, the challenged bid last. It reads the public view, so it cannot leak. */
  judge(view: G['view']): Judged<G['said']>[]
  /** Whether a reveal hangs on its last die. The answer must be as likely whichever side wins. */
  isCliffhanger(view: G['view']): boolean
  /** What stands out in a reveal. `judged` is all that this game's reveals have proved, its own included. */
  highlights(view: G['view'], judged: readonly Judged<G['said']>[]): Highlights
  /** An action that players take in their own time. It neither names nor raises the turn. */
  readonly unordered?: G['action']
}
