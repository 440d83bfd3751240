// The words that stored records' schemas are written in. Pages import only types from a schema.

import * as v from 'valibot'

export const id = v.string()
export const ids = v.array(id)
export const text = v.string()
export const texts = v.array(text)
export const flag = v.boolean()
export const whole = v.pipe(v.number(), v.integer())
/** Milliseconds since the epoch. */
export const time = v.number()

type DeepReadonly<T> = { readonly [Key in keyof T]: DeepReadonly<T[Key]> }

/** What a schema lets through, read-only all the way down. */
export type Parsed<Schema extends v.GenericSchema> = DeepReadonly<v.InferOutput<Schema>>
