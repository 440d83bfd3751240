import * as v from 'valibot'
import { flag, id, ids, whole } from '../schema'
import { DIRECTIONS, FACES } from './spec'

export const face = v.pipe(whole, v.minValue(1), v.maxValue(FACES.length))
export const hand = v.array(face)
export const direction = v.picklist(DIRECTIONS)

export const chips = v.record(id, whole)

/** What every game's reveal holds. */
export const anyReveal = {
  hands: v.record(id, hand),
  losers: ids,
  caller: id,
  right: flag,
}
