import * as v from 'valibot'
import type { TurnReason } from '../spec'

export const BashAction = v.variant('type', [
  v.object({ type: v.literal('clear') }),
  v.object({ type: v.literal('roll') }),
  v.object({ type: v.literal('announce'), score: v.number() }),
  v.object({ type: v.literal('challenge') }),
  v.object({ type: v.literal('pass'), score: v.number() }),
  v.object({ type: v.literal('give-up') }),
])

export type BashAction = v.InferOutput<typeof BashAction>

export const BASH_REFUSALS = {
  'clear-first': ['illegal', 'Clear the dice first.'],
  'already-cleared': ['illegal', 'You have cleared the dice, so you must announce.'],
  'already-rolled': ['illegal', 'The dice have settled.'],
  'score-low': ['illegal', 'Announce a score that beats the standing one.'],
  'top-score': ['illegal', 'Nothing beats Twenty-one.'],
} as const
export type BashReason = TurnReason | keyof typeof BASH_REFUSALS
