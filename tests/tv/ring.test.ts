import { describe, expect, it } from 'vitest'
import { slotsFor } from '../../src/renderer/games/liars-dice/match-slots'
import { CLEARING, EVIDENCE, MIDDLE, ringOf } from '../../src/renderer/table/seat-layout'

const TABLE_SIZES = Array.from({ length: 19 }, (_, i) => i + 2)

const box = ({ x, y }, { width, height }) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
})
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
const anyMeet = (boxes) => boxes.some((a, i) => boxes.slice(i + 1).some((b) => meet(a, b)))

describe.each(TABLE_SIZES)('a ring of %i', (count) => {
  const { places, size } = ringOf(count, 'clockwise')
  const seats = places.map((place) => box(place, size))

  it('keeps seats off each other, the middle and the margins', () => {
    expect(seats).toHaveLength(count)
    expect(anyMeet([...seats, box(MIDDLE, CLEARING)])).toBe(false)
    expect(
      seats.filter((it) => it.left < 96 || it.right > 1824 || it.top < 54 || it.bottom > 1026),
    ).toEqual([])
  })

  it('goes once round clockwise', () => {
    const angles = places.map(({ x, y }) => Math.atan2(y - MIDDLE.y, x - MIDDLE.x))
    const turns = angles.map(
      (angle, i) => (angles[(i + 1) % count] - angle + 2 * Math.PI) % (2 * Math.PI),
    )
    expect(turns.reduce((sum, turn) => sum + turn)).toBeCloseTo(2 * Math.PI)
  })

  it('leaves everyone where they sat when play runs the other way', () => {
    expect(ringOf(count, 'anticlockwise').places).toEqual(places.toReversed())
  })
})

it('fits the slots of any bid, and their surplus, into the middle', () => {
  for (let count = 1; count <= 100; count++) {
    const { die, spots, surplus } = slotsFor(count)
    const slots = spots.map((spot) => box(spot, { width: die, height: die }))
    const all = [...slots, box(surplus, { width: 96, height: 68 })]
    expect(slots).toHaveLength(count)
    expect(die).toBeGreaterThanOrEqual(30)
    expect(anyMeet(all)).toBe(false)
    expect(Math.max(...all.flatMap((it) => [-it.left, it.right]))).toBeLessThanOrEqual(
      CLEARING.width / 2,
    )
    expect(Math.max(...all.flatMap((it) => [-it.top, it.bottom]))).toBeLessThanOrEqual(
      EVIDENCE.height / 2,
    )
  }
})
