import type { Look } from '#shared/looks'
import type { Gaze } from '#ui/cast/face'

export interface Actor {
  readonly name: string
  readonly look: Omit<Look, 'call'>
  readonly gaze: Gaze
  readonly flip?: boolean
}

/** The three who play every lesson, from left to right. The captions name them. */
export const MAYA: Actor = {
  name: 'Maya',
  look: { colour: 'coral', emblem: 'spade' },
  gaze: [1, 0],
}
export const JONAS: Actor = { name: 'Jonas', look: { colour: 'sky', emblem: 'star' }, gaze: [1, 0] }
export const PRIYA: Actor = {
  name: 'Priya',
  look: { colour: 'amber', emblem: 'diamond' },
  gaze: [-1, 0],
  flip: true,
}
