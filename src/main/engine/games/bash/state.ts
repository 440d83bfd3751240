import * as v from 'valibot'
import { BashView } from '#shared/games/bash/view'
import { chips, hand } from '#shared/games/fields'
import type { Seat } from '#shared/games/spec'
import { id, whole, type Parsed } from '#shared/schema'

export const BashState = v.object({
  ...v.pick(BashView, ['rules', 'round', 'step', 'claims', 'reveal']).entries,
  /** Saved nights call a life `dice`. */
  seats: v.array(v.object({ player: id, dice: whole })),
  active: v.nullable(id),
  /** Only a scored game has them. */
  chips: v.optional(chips),
  /** The one throw on the table. A Clear drops it, so a believed throw is kept nowhere. */
  cup: v.nullable(v.object({ thrower: id, hand })),
})
export type BashState = Parsed<typeof BashState>

export function stakes({ seats }: BashState): Seat[] {
  return seats.map(({ player, dice }) => ({ player, stake: dice }))
}

export function stored(seats: readonly Seat[]): BashState['seats'] {
  return seats.map(({ player, stake }) => ({ player, dice: stake }))
}
