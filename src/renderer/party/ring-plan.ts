// Where everything stands in one of two rings, in pixels from the top left of its felt.

import { inRows, type Floor } from '../reveal/floor'
import { box } from '../stage/geometry'
import type { FloorPlan } from '../table/floor-plan'
import { place } from '../table/layouts'

/** Up to six players sit in one row behind the front two, and more in two rows. */
export const hasOneRow = (players: number): boolean => players <= 6

function behind(
  players: number,
  feet: Readonly<Record<'one' | 'two', readonly number[]>>,
): Floor['onlookers'] {
  const count = players - 2
  const rows = hasOneRow(players) ? { feet: feet.one, size: 116 } : { feet: feet.two, size: 84 }
  return inRows(count, { ...rows, most: count, left: 16, right: 836, dieSize: 32, named: true })
}

export function ringPlan(players: number): FloorPlan {
  const back = behind(players, { one: [180], two: [112, 288] })
  return {
    density: 'ring',
    back: back.map(({ x, y, size, width }) => ({ x, y, size, width: width - 8, edge: 'far' })),
    turn: place(190, 636, 166, 330),
    bidder: place(742, 636, 140, 200),
    speech: box(284, 356, 638, 600),
    aside: box(380, 712, 836, 816),
    strip: box(0, 816, 0, 816),
  }
}

export function ringFloor(players: number): Floor {
  const duellist = { y: 740, size: 150, width: 270, dieSize: 50, named: true }
  return {
    rail: 0,
    caller: { ...duellist, x: 160 },
    speaker: { ...duellist, x: 700 },
    onlookers: behind(players, { one: [200], two: [130, 318] }),
    words: box(40, 378, 812, 526),
  }
}

/** The bid or claim on trial, between the two. */
export const RING_TRIAL = box(300, 600, 560, 720)
