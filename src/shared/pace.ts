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
