export const PACES = ['relaxed', 'brisk', 'instant'] as const
export type Pace = (typeof PACES)[number]

/** Seconds; 0 is no timer. */
export const TURN_TIMERS = [0, 15, 30, 60] as const
export type TurnTimer = (typeof TURN_TIMERS)[number]

/** Where each beat of a reveal begins, as a share of its length. Every screen keeps to these. */
export const REVEAL_BEATS = {
  call: 0,
  count: 0.17,
  silence: 0.54,
  verdict: 0.62,
  loss: 0.78,
} as const
export type RevealBeat = keyof typeof REVEAL_BEATS

/** In milliseconds. */
export interface Delays {
  readonly reveal: number
  /** A computer player's shake, and a stand-in's move once the turn timer has run out. */
  readonly shake: number
  /** A computer player thinks for between one and two times this, whatever it holds. */
  readonly thought: number
  readonly checkIn: number
  readonly heatBreak: number
}

export const DELAYS: Record<Pace, Delays> = {
  relaxed: { reveal: 8000, shake: 1200, thought: 1800, checkIn: 180_000, heatBreak: 60_000 },
  brisk: { reveal: 6000, shake: 700, thought: 900, checkIn: 90_000, heatBreak: 20_000 },
  instant: { reveal: 0, shake: 0, thought: 0, checkIn: 0, heatBreak: 0 },
}
