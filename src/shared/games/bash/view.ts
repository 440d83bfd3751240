import type { BaseReveal, BaseRules, BaseView } from '../spec'

export interface BashRules extends BaseRules {
  readonly lives: number
  readonly ties: boolean
  readonly truth: 'at-least' | 'exact'
  readonly pass: boolean
  readonly double21: boolean
}

export interface Claim {
  readonly player: string
  readonly score: number
}

/** How far the player on turn has got: facing the claim, dice showing "?", dice settled. */
export type Step = 'answer' | 'cleared' | 'rolled'

/** `hands` holds the throw under the claimant's id, and nothing after a give-up. */
export interface BashReveal extends BaseReveal {
  readonly call: 'challenge' | 'give-up'
  readonly claim: Claim
  /** Lives that the loser pays. */
  readonly cost: number
}

export interface BashView extends BaseView {
  readonly rules: BashRules
  readonly seats: readonly { readonly player: string; readonly lives: number }[]
  readonly step: Step
  readonly claim: Claim | null
  /** This round's claims, the standing one last. `passed` ones were made on unseen dice. */
  readonly claims: readonly (Claim & { readonly passed: boolean })[]
  readonly reveal: BashReveal | null
}
