// Where everything stands while the cups lift, in stage pixels.

import type { Box, Point } from '../stage/geometry'

/** A cup's foot. */
export interface Place extends Point {
  readonly size: number
  /** The room for its dice and its name. */
  readonly width: number
  readonly dieSize: number
  readonly named: boolean
}

export interface Floor {
  /** The table's far edge. */
  readonly rail: number
  readonly caller: Place
  /** Whose bid or claim is on trial. */
  readonly speaker: Place
  readonly onlookers: readonly Place[]
  /** The bid or claim, and then the verdict. */
  readonly words: Box
}

/** Rows for up to `most` onlookers, centred between `left` and `right`. */
export interface Rows extends Pick<Place, 'size' | 'dieSize' | 'named'> {
  readonly most: number
  readonly feet: readonly number[]
  readonly left: number
  readonly right: number
}

const WIDEST = 280
/** How far a lifted cup's rim is above its foot, as a share of its size. */
const CLEARANCE = 0.27
export const DIE_GAP = 2

/** Left to right, the far row first. */
export function inRows(count: number, { feet, left, right, size, dieSize, named }: Rows): Place[] {
  const perRow = Math.ceil(count / feet.length)
  const width = Math.min(WIDEST, Math.floor((right - left) / perRow))
  return Array.from({ length: count }, (_, nth) => {
    const row = Math.floor(nth / perRow)
    const inRow = Math.min(perRow, count - row * perRow)
    const x = (left + right) / 2 + ((nth % perRow) - (inRow - 1) / 2) * width
    return { x, y: feet[row] ?? 0, size, width, dieSize, named }
  })
}

/** The two that a reveal is between, side by side at the right. */
export function duelAt(
  y: number,
  size: number,
  dieSize: number,
): Pick<Floor, 'caller' | 'speaker'> {
  const place = { y, size, dieSize, width: 350, named: true }
  return { caller: { ...place, x: 1295 }, speaker: { ...place, x: 1649 } }
}

export function wordsBetween(top: number, bottom: number): Box {
  return { left: 104, top, width: 980, height: bottom - top }
}

export function trayTop({ y, size }: Place): number {
  return Math.round(y - size * CLEARANCE)
}

/** The middle of one die in a hand of `of`. */
export function traySpot(place: Place, index: number, of: number): Point {
  return {
    x: place.x + (index - (of - 1) / 2) * (place.dieSize + DIE_GAP),
    y: trayTop(place) + place.dieSize / 2,
  }
}
