export const PACES = ['relaxed', 'brisk', 'instant'] as const
export type Pace = (typeof PACES)[number]

/** Seconds; 0 is no timer. */
export const TURN_TIMERS = [0, 15, 30, 60] as const
export type TurnTimer = (typeof TURN_TIMERS)[number]

/** A big reveal has the same beats as a routine one, and takes longer over them. */
export type Tier = 'routine' | 'big'

/** Where each beat of a reveal begins, as a share of its length. Every screen keeps to these. */
export const REVEAL_BEATS = {
  call: 0,
  count: 0.25,
  silence: 0.55,
  verdict: 0.61,
  loss: 0.74,
} as const
export type RevealBeat = keyof typeof REVEAL_BEATS

/** In milliseconds. */
export interface Delays {
  readonly reveal: Readonly<Record<Tier, number>>
  /** A computer player's shake, and a stand-in's move once the turn timer has run out. */
  readonly shake: number
  /** A computer player thinks for between one and two times this, whatever it holds. */
  readonly thought: number
  /** How long it takes over a prediction, which is less than over any move. */
  readonly prediction: number
  /** The standings and the twist, before each game of a party. */
  readonly interlude: number
  /** This and `heatBreak` are a knockout's. Rounds has a timetable. */
  readonly checkIn: number
  readonly heatBreak: number
}

export const DELAYS: Record<Pace, Delays> = {
  relaxed: {
    reveal: { routine: 5100, big: 9000 },
    shake: 1200,
    thought: 1800,
    prediction: 700,
    interlude: 20_000,
    checkIn: 180_000,
    heatBreak: 60_000,
  },
  brisk: {
    reveal: { routine: 3400, big: 6000 },
    shake: 700,
    thought: 900,
    prediction: 400,
    interlude: 20_000,
    checkIn: 90_000,
    heatBreak: 20_000,
  },
  instant: {
    reveal: { routine: 0, big: 0 },
    shake: 0,
    thought: 0,
    prediction: 0,
    interlude: 0,
    checkIn: 0,
    heatBreak: 0,
  },
}
