import * as v from 'valibot'
import { flag, id, ids, whole, type Parsed } from '../../schema'
import { anyReveal, chips, direction, face } from '../fields'

const LiarsDiceRules = v.object({
  dice: whole,
  ones: v.picklist(['wild', 'plain', 'dudo']),
  palifico: flag,
  exact: v.picklist(['off', 'spot-on', 'calza']),
  direction,
})
export type LiarsDiceRules = Parsed<typeof LiarsDiceRules>

const DiceSeat = v.object({ player: id, dice: whole })
export type DiceSeat = Parsed<typeof DiceSeat>

/** "At least this many of this face among all the dice in play." */
export const PlacedBid = v.object({ player: id, count: whole, face })
export type PlacedBid = Parsed<typeof PlacedBid>
export type Bid = Omit<PlacedBid, 'player'>

export const LiarsDiceReveal = v.object({
  ...anyReveal,
  call: v.picklist(['challenge', 'exact']),
  bid: PlacedBid,
  /** Dice that match the bid, wilds included. */
  found: whole,
  /** Who wins a die back. */
  gainers: ids,
})
export type LiarsDiceReveal = Parsed<typeof LiarsDiceReveal>

export const LiarsDiceView = v.object({
  round: whole,
  rules: LiarsDiceRules,
  seats: v.array(DiceSeat),
  /** Whether this is a palifico round. */
  palifico: flag,
  /** Whose dice have settled. */
  rolled: ids,
  bids: v.array(PlacedBid),
  reveal: v.nullable(LiarsDiceReveal),
  chips: v.optional(v.nullable(chips), null),
})
export type LiarsDiceView = Parsed<typeof LiarsDiceView>
