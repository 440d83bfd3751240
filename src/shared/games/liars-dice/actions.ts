import * as v from 'valibot'

export const LiarsDiceAction = v.variant('type', [
  v.object({ type: v.literal('roll') }),
  v.object({ type: v.literal('bid'), count: v.number(), face: v.number() }),
  v.object({ type: v.literal('challenge') }),
  v.object({ type: v.literal('exact') }),
])

export type LiarsDiceAction = v.InferOutput<typeof LiarsDiceAction>
