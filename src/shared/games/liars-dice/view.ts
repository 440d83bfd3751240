import type { BaseReveal, BaseRules, BaseView } from '../spec'

export interface LiarsDiceRules extends BaseRules {
  readonly dice: number
  readonly ones: 'wild' | 'plain' | 'dudo'
  readonly palifico: boolean
  readonly exact: 'off' | 'spot-on' | 'calza'
}

export interface DiceSeat {
  readonly player: string
  readonly dice: number
}

/** "At least this many of this face among all the dice in play." */
export interface Bid {
  readonly count: number
  readonly face: number
}

export interface PlacedBid extends Bid {
  readonly player: string
}

export interface LiarsDiceReveal extends BaseReveal {
  readonly call: 'challenge' | 'exact'
  readonly bid: PlacedBid
  /** Dice that match the bid, wilds included. */
  readonly found: number
  /** Who wins a die back. */
  readonly gainers: readonly string[]
}

export interface LiarsDiceView extends BaseView {
  readonly rules: LiarsDiceRules
  readonly seats: readonly DiceSeat[]
  /** Whether this is a palifico round. */
  readonly palifico: boolean
  /** Whose dice have settled. */
  readonly rolled: readonly string[]
  readonly bids: readonly PlacedBid[]
  readonly reveal: LiarsDiceReveal | null
}
