import { describe, expect, it } from 'vitest'
import { floorPlan } from '../../src/renderer/table/floor-plan'
import { roleIn, turnRing } from '../../src/renderer/table/ring'

const TABLE_SIZES = Array.from({ length: 19 }, (_, i) => i + 2)
/** A name with stakes under it. */
const TAG = 70
/** An announcement reaches down to here. */
const BAND = 152

const cupAt = ({ x, y, size }) => ({
  left: x - size / 2,
  right: x + size / 2,
  top: y - size * 1.35,
  bottom: y,
})
const tagAt = ({ x, y, width }) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y,
  bottom: y + TAG,
})
const edges = ({ left, top, width, height }) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
})
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

describe.each([false, true])('with a ladder: %s', (ladder) => {
  describe.each(TABLE_SIZES)('a table of %i', (count) => {
    const { turn, bidder, back, speech, aside, strip } = floorPlan(count, ladder)
    const places = [bidder, turn, ...back]
    const boxes = [...places.map(cupAt), ...places.map(tagAt), ...[speech, aside, strip].map(edges)]

    it('has a place for everyone, clear of each other, the talk and the margins', () => {
      expect(places).toHaveLength(count)
      expect(boxes.filter((a, i) => boxes.slice(i + 1).some((b) => meet(a, b)))).toEqual([])
      expect(
        boxes.filter((it) => it.left < 96 || it.right > 1824 || it.top < BAND || it.bottom > 1026),
      ).toEqual([])
    })

    it('goes once round, from the bidder on the right to the player on turn on the left', () => {
      const angles = places.map(({ x, y }) => Math.atan2(y - 600, x - 960))
      const steps = angles.map((angle, i) => {
        const step = angles[(i + 1) % count] - angle
        return ((step + 2.25 * Math.PI) % (2 * Math.PI)) - 0.25 * Math.PI
      })
      expect(steps.reduce((sum, step) => sum + step)).toBeCloseTo(2 * Math.PI)
      expect(turn.x).toBeLessThan(speech.left)
      expect(bidder.x).toBeGreaterThan(speech.left + speech.width)
    })
  })
})

describe('the ring', () => {
  /** Capitals are still in. */
  const seats = (letters: string) =>
    [...letters].map((player) => ({ player, stake: Number(player === player.toUpperCase()) }))

  it('puts the bidder and the player on turn in front, and the rest behind in play order', () => {
    const ring = turnRing(seats('ABCDE'), 'C', 'B')
    expect(ring).toEqual({ turn: 'C', bidder: 'B', next: 'D', back: ['D', 'E', 'A'] })
    expect([...'ABCDE'].map((it) => roleIn(ring, it)).join()).toBe('back,bidder,turn,next,back')
  })

  it('moves everyone up one place with each bid', () => {
    expect(turnRing(seats('ABCDE'), 'D', 'C').back).toEqual(['E', 'A', 'B'])
  })

  it('opens a round with the player before the opener in front', () => {
    expect(turnRing(seats('ABCDE'), 'A', null)).toMatchObject({ bidder: 'E', next: 'B' })
  })

  it('never brings a player who is out to the front, or calls them next', () => {
    expect(turnRing(seats('AbCdE'), 'C', null)).toEqual({
      turn: 'C',
      bidder: 'A',
      next: 'E',
      back: ['E', 'd', 'b'],
    })
  })

  it('has nobody up next when two are left', () => {
    expect(turnRing(seats('AbC'), 'A', 'C')).toMatchObject({ next: null, back: ['b'] })
    expect(turnRing(seats('AB'), 'B', 'A')).toMatchObject({ next: null, back: [] })
  })
})
