import * as v from 'valibot'

export const BashAction = v.variant('type', [
  v.object({ type: v.literal('clear') }),
  v.object({ type: v.literal('roll') }),
  v.object({ type: v.literal('announce'), score: v.number() }),
  v.object({ type: v.literal('challenge') }),
  v.object({ type: v.literal('pass'), score: v.number() }),
  v.object({ type: v.literal('give-up') }),
])

export type BashAction = v.InferOutput<typeof BashAction>
