import * as v from 'valibot'
import type { TurnReason } from '../spec'

export const LiarsDiceAction = v.variant('type', [
  v.object({ type: v.literal('roll') }),
  v.object({ type: v.literal('bid'), count: v.number(), face: v.number() }),
  v.object({ type: v.literal('challenge') }),
  v.object({ type: v.literal('exact') }),
])

export type LiarsDiceAction = v.InferOutput<typeof LiarsDiceAction>

export const LIARS_DICE_REFUSALS = {
  'bid-count': ['illegal', 'Bid between one die and all the dice in play.'],
  'bid-face': ['illegal', 'That face cannot be bid now.'],
  'bid-low': ['illegal', 'Raise the bid: more dice, or a higher face.'],
  'own-bid': ['illegal', 'You cannot call your own bid.'],
} as const
export type LiarsDiceReason = TurnReason | keyof typeof LIARS_DICE_REFUSALS
