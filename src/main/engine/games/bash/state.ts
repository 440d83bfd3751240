import type { BashReveal, BashRules, BashView, Step } from '#shared/games/bash/view'
import type { Hand, Seat } from '#shared/games/spec'

export interface BashState {
  readonly rules: BashRules
  readonly round: number
  readonly seats: readonly Seat[]
  readonly active: string | null
  readonly step: Step
  /** The one throw on the table. A Clear drops it, so a believed throw is kept nowhere. */
  readonly cup: { readonly thrower: string; readonly hand: Hand } | null
  readonly claims: BashView['claims']
  readonly reveal: BashReveal | null
}
