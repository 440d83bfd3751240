import type { BaseRules } from '#shared/games/spec'
import { STAGE, type Point } from '../stage/size'

/** A seat is a cup above a name above a tray. In stage pixels. */
export interface SeatSize {
  readonly width: number
  readonly height: number
  readonly cup: number
  readonly name: number
  /** A revealed die, and the distance from one to the next. */
  readonly die: number
  readonly pitch: number
  readonly tray: number
}

export interface Ring {
  readonly crowded: boolean
  readonly size: SeatSize
  /** The centre of each seat, in play order. */
  readonly places: readonly Point[]
}

const ROOMY: SeatSize = {
  width: 290,
  height: 208,
  cup: 100,
  name: 36,
  die: 48,
  pitch: 53,
  tray: 60,
}
const TIGHT: SeatSize = { width: 232, height: 164, cup: 70, name: 32, die: 40, pitch: 44, tray: 50 }
/** Two players face each other across the table, with height to spare. */
const DUEL: SeatSize = { ...ROOMY, height: 258, cup: 150 }
const MOST_ROOMY_SEATS = 12

const TOP = 128
const BOTTOM = STAGE.height - STAGE.marginY

export const MIDDLE: Point = { x: STAGE.width / 2, y: (TOP + BOTTOM) / 2 }
/** The felt that no seat ever covers, around `MIDDLE`. */
export const CLEARING = { width: 1130, height: 470 } as const

const EVIDENCE_TOP = 50
const EVIDENCE_HEIGHT = 180

/** The band of the clearing where a game lays out its dice, and its centre on the stage. */
export const EVIDENCE = {
  top: EVIDENCE_TOP,
  height: EVIDENCE_HEIGHT,
  x: MIDDLE.x,
  y: MIDDLE.y - CLEARING.height / 2 + EVIDENCE_TOP + EVIDENCE_HEIGHT / 2,
} as const

function seatsPerSide(count: number): number {
  if (count === 3) return 0
  if (count < 8) return 1
  return count < 15 ? 2 : 3
}

/** Offsets from the middle for `count` things, `gap` apart unless that would pass `span`. */
function spread(count: number, gap: number, span = Infinity): number[] {
  const step = Math.min(gap, span / Math.max(1, count - 1))
  return Array.from({ length: count }, (_, i) => (i - (count - 1) / 2) * step)
}

export function ringOf(count: number, direction: BaseRules['direction']): Ring {
  const crowded = count > MOST_ROOMY_SEATS
  const size = crowded ? TIGHT : count === 2 ? DUEL : ROOMY
  const reachX = (STAGE.width - size.width) / 2 - STAGE.marginX
  const reachY = (BOTTOM - TOP - size.height) / 2

  const perSide = seatsPerSide(count)
  const inRows = Math.max(0, count - 2 * perSide)
  const row = (seats: number): number[] =>
    crowded ? spread(seats, 290, 2 * reachX) : spread(seats, count === 3 ? 760 : 560, 930)
  const side = spread(perSide, perSide === 3 ? reachY / 2 : 270)

  const clockwise = [
    ...row(Math.ceil(inRows / 2)).map((x) => ({ x, y: -reachY })),
    ...side.map((y) => ({ x: reachX, y })),
    ...row(Math.floor(inRows / 2)).map((x) => ({ x: -x, y: reachY })),
    ...side.map((y) => ({ x: -reachX, y: -y })),
  ].map(({ x, y }) => ({ x: Math.round(MIDDLE.x + x), y: Math.round(MIDDLE.y + y) }))

  const places = clockwise.slice(0, count)
  // Play order is the ring backwards, so reversing the places leaves everyone where they sat.
  return { crowded, size, places: direction === 'clockwise' ? places : places.reverse() }
}

/** Where one die of a revealed hand lies in its tray. */
export function traySpot(size: SeatSize, seat: Point, index: number, dice: number): Point {
  return {
    x: seat.x + (index - (dice - 1) / 2) * size.pitch,
    y: seat.y + (size.height - size.tray) / 2,
  }
}
