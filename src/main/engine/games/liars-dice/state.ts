import * as v from 'valibot'
import { hand } from '#shared/games/fields'
import { LiarsDiceView } from '#shared/games/liars-dice/view'
import { id, ids, type Parsed } from '#shared/schema'

export const LiarsDiceState = v.object({
  ...v.omit(LiarsDiceView, ['rolled']).entries,
  active: v.nullable(id),
  /** Secret until the reveal. A cup that has not been shaken has no entry. */
  hands: v.record(id, hand),
  palificoSpent: ids,
})
export type LiarsDiceState = Parsed<typeof LiarsDiceState>
