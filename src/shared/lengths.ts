import type { Pace } from './pace'

/** In milliseconds. */
export interface Lengths {
  readonly reveal: number
  /** A computer player's shake, and a stand-in's move once the turn timer has run out. */
  readonly shake: number
  /** A computer player thinks for between one and two times this, whatever it holds. */
  readonly thought: number
  readonly checkIn: number
  readonly heatBreak: number
}

export const LENGTHS: Record<Pace, Lengths> = {
  relaxed: { reveal: 8000, shake: 1200, thought: 1800, checkIn: 180_000, heatBreak: 60_000 },
  brisk: { reveal: 6000, shake: 700, thought: 900, checkIn: 90_000, heatBreak: 20_000 },
  instant: { reveal: 0, shake: 0, thought: 0, checkIn: 0, heatBreak: 0 },
}
