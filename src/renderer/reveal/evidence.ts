import { CLEARING, MIDDLE } from '../table/ring'

const TOP = 50
const HEIGHT = 180

/** The band of the clearing where a game lays out its dice, and its centre on the stage. */
export const EVIDENCE = {
  top: TOP,
  height: HEIGHT,
  x: MIDDLE.x,
  y: MIDDLE.y - CLEARING.height / 2 + TOP + HEIGHT / 2,
} as const
