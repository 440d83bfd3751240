// The measurements from which a floor plan is made, in stage pixels.

import { box, type Box } from '../stage/geometry'
import type { Place } from './floor-plan'

/** The near half of the table. */
export interface Front {
  readonly turn: Place
  readonly bidder: Place
  /** The standing bid, or how the round opens. */
  readonly speech: Box
  /** Under the speech: what is in play, and what the player on turn can do. */
  readonly aside: Box
  /** The near edge: the ladder, a hint, or a question for the host. */
  readonly strip: Box
}

/** A way to seat up to `most` players behind the front two. */
export interface BackRow {
  readonly density: 'roomy' | 'snug' | 'crowded'
  readonly most: number
  readonly size: number
  /** Seats lie at most `pitch` apart within `span`, and the outer ones `bow` nearer. */
  readonly far: { y: number; bow: number; span: number; pitch: number }
  /** Seats down each side, nearest first, once there are `from` to seat. */
  readonly sides?: { from: number; width: number; feet: readonly number[] }
  readonly front: Front
}

export const place = (x: number, y: number, size: number, width: number): Place => ({
  x,
  y,
  size,
  width,
  edge: 'front',
})

const OPEN_FRONT: Front = {
  turn: place(500, 864, 270, 480),
  bidder: place(1480, 812, 226, 280),
  speech: box(696, 520, 1296, 820),
  aside: box(800, 850, 1330, 956),
  strip: box(760, 962, 1824, 1026),
}

const LADDER = box(96, 862, 1824, 1026)

type BackRows = Record<BackRow['density'], BackRow>

const OPEN: BackRows = {
  roomy: {
    density: 'roomy',
    most: 6,
    size: 144,
    far: { y: 350, bow: 12, span: 860, pitch: 286 },
    sides: { from: 5, width: 220, feet: [590] },
    front: OPEN_FRONT,
  },
  snug: {
    density: 'snug',
    most: 12,
    size: 116,
    far: { y: 330, bow: 22, span: 1550, pitch: 260 },
    sides: { from: 0, width: 200, feet: [710] },
    front: OPEN_FRONT,
  },
  crowded: {
    density: 'crowded',
    most: 18,
    size: 92,
    far: { y: 298, bow: 10, span: 1590, pitch: 230 },
    sides: { from: 0, width: 140, feet: [952, 754, 556] },
    front: {
      turn: place(570, 760, 232, 480),
      bidder: place(1462, 764, 200, 220),
      speech: box(740, 456, 1304, 740),
      aside: box(870, 772, 1344, 950),
      strip: box(440, 962, 1560, 1026),
    },
  },
}

const WITH_LADDER: BackRows = {
  roomy: {
    density: 'roomy',
    most: 4,
    size: 140,
    far: { y: 346, bow: 8, span: 720, pitch: 270 },
    front: {
      turn: place(352, 716, 250, 440),
      bidder: place(1664, 664, 220, 320),
      speech: box(596, 488, 1472, 732),
      aside: box(640, 760, 1428, 830),
      strip: LADDER,
    },
  },
  snug: {
    density: 'snug',
    most: 10,
    size: 108,
    far: { y: 312, bow: 8, span: 1280, pitch: 240 },
    front: {
      turn: place(352, 720, 204, 440),
      bidder: place(1664, 680, 168, 320),
      speech: box(596, 476, 1480, 722),
      aside: box(640, 752, 1436, 830),
      strip: LADDER,
    },
  },
  crowded: {
    density: 'crowded',
    most: 18,
    size: 88,
    far: { y: 296, bow: 6, span: 1610, pitch: 230 },
    sides: { from: 0, width: 134, feet: [734, 540] },
    front: {
      turn: place(640, 700, 190, 380),
      bidder: place(1490, 668, 164, 180),
      speech: box(764, 440, 1356, 676),
      aside: box(884, 700, 1390, 826),
      strip: LADDER,
    },
  },
}

export const BACK_ROWS = { open: OPEN, ladder: WITH_LADDER }

/** Two players have the whole table to themselves. */
export const DUELS: Record<keyof typeof BACK_ROWS, Front> = {
  open: {
    turn: place(410, 790, 330, 520),
    bidder: place(1560, 760, 290, 440),
    speech: box(660, 400, 1300, 720),
    aside: box(730, 752, 1230, 900),
    strip: box(300, 962, 1620, 1026),
  },
  ladder: {
    turn: place(352, 700, 290, 440),
    bidder: place(1664, 650, 240, 320),
    speech: box(596, 420, 1472, 680),
    aside: box(640, 712, 1428, 830),
    strip: LADDER,
  },
}
