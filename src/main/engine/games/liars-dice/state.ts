import * as v from 'valibot'
import { chips, hand } from '#shared/games/fields'
import { LiarsDiceView } from '#shared/games/liars-dice/view'
import { id, ids, type Parsed } from '#shared/schema'

export const LiarsDiceState = v.object({
  ...v.omit(LiarsDiceView, ['rolled', 'chips']).entries,
  active: v.nullable(id),
  /** Only a scored game has them. */
  chips: v.optional(chips),
  /** Secret until the reveal. A cup that has not been shaken has no entry. */
  hands: v.record(id, hand),
  palificoSpent: ids,
})
export type LiarsDiceState = Parsed<typeof LiarsDiceState>
