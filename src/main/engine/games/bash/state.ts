import type { BashReveal, BashRules, BashView, Step } from '#shared/games/bash/view'
import type { Hand, Seat } from '#shared/games/spec'

export interface BashState {
  readonly rules: BashRules
  readonly round: number
  /** Saved nights call a life `dice`. */
  readonly seats: readonly { readonly player: string; readonly dice: number }[]
  readonly active: string | null
  readonly step: Step
  /** The one throw on the table. A Clear drops it, so a believed throw is kept nowhere. */
  readonly cup: { readonly thrower: string; readonly hand: Hand } | null
  readonly claims: BashView['claims']
  readonly reveal: BashReveal | null
}

export function stakes({ seats }: BashState): Seat[] {
  return seats.map(({ player, dice }) => ({ player, stake: dice }))
}

export function stored(seats: readonly Seat[]): BashState['seats'] {
  return seats.map(({ player, stake }) => ({ player, dice: stake }))
}
