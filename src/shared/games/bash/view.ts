import * as v from 'valibot'
import { flag, id, whole, type Parsed } from '../../schema'
import { anyReveal, chips, direction } from '../fields'

const BashRules = v.object({
  lives: whole,
  ties: flag,
  truth: v.picklist(['at-least', 'exact']),
  pass: flag,
  double21: flag,
  direction,
})
export type BashRules = Parsed<typeof BashRules>

export const Claim = v.object({ player: id, score: whole })
export type Claim = Parsed<typeof Claim>

/** `hands` holds the throw under the claimant's id, and nothing after a give-up. */
export const BashReveal = v.object({
  ...anyReveal,
  call: v.picklist(['challenge', 'give-up']),
  claim: Claim,
  /** Lives that the loser pays. */
  cost: whole,
})
export type BashReveal = Parsed<typeof BashReveal>

export const BashView = v.object({
  round: whole,
  rules: BashRules,
  seats: v.array(v.object({ player: id, lives: whole })),
  /** How far the player on turn has got: facing the claim, dice showing "?", dice settled. */
  step: v.picklist(['answer', 'cleared', 'rolled']),
  claim: v.nullable(Claim),
  /** This round's claims, the standing one last. `passed` ones were made on unseen dice. */
  claims: v.array(v.object({ ...Claim.entries, passed: flag })),
  reveal: v.nullable(BashReveal),
  chips: v.optional(v.nullable(chips), null),
})
export type BashView = Parsed<typeof BashView>
