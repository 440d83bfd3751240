import { describe, expect, it } from 'vitest'
import { flagsBelow, splitAt } from '../../src/renderer/games/bash/stair'
import { gazeFrom, isLively, moodOf } from '../../src/renderer/table/moods'

const mood = (seat = {}, table = {}) =>
  moodOf(
    {
      ...{ role: 'back', nth: 0, out: false, online: true },
      ...{ roll: 'settled', rattling: false, onTheBrink: false },
      ...seat,
    },
    { said: 1, longShot: false, hurried: false, ...table },
  )

describe('a cup', () => {
  it('is a ghost once out, and asleep while offline, whatever else happens', () => {
    expect(mood({ out: true, online: false }, { longShot: true })).toBe('ghost')
    expect(mood({ online: false, role: 'turn' }, { hurried: true })).toBe('asleep')
  })

  it('rattles only while its dice have yet to settle', () => {
    expect(mood({ roll: 'waiting', rattling: true })).toBe('shake')
    expect(mood({ roll: 'settled', rattling: true })).toBe('idle')
  })

  it('ponders on turn, and sweats when time is short or a bid threatens its last die', () => {
    expect(mood({ role: 'turn' })).toBe('turn')
    expect(mood({ role: 'turn' }, { hurried: true })).toBe('sweat')
    expect(mood({ role: 'turn', onTheBrink: true })).toBe('sweat')
    expect(mood({ role: 'turn', onTheBrink: true }, { said: 0 })).toBe('turn')
  })

  it('makes a long shot with the same face as any other bid', () => {
    expect(mood({ role: 'bidder' })).toBe('bid')
    expect(mood({ role: 'bidder' }, { longShot: true })).toBe('bid')
    expect(mood({ role: 'bidder' }, { said: 0 })).toBe('idle')
  })

  it('gasps or laughs at a long shot, unlike its neighbour', () => {
    const row = [0, 1, 2, 3].map((nth) => mood({ nth }, { longShot: true }))
    expect(row).toEqual(['laugh', 'gasp', 'idle', 'gasp'])
  })

  it('looks towards the player on turn', () => {
    const turn = { x: 500, y: 860 }
    expect(gazeFrom({ x: 1400, y: 350 }, turn).map(Math.sign)).toEqual([-1, 1])
    expect(gazeFrom({ x: 170, y: 950 }, turn).map(Math.sign)).toEqual([1, 0])
  })

  it('keeps still in a crowd, unless it is at the front or being shaken', () => {
    expect(isLively('back', 'idle', false)).toBe(true)
    expect(isLively('back', 'idle', true)).toBe(false)
    expect(isLively('back', 'shake', true)).toBe(true)
    expect(isLively('turn', 'turn', true)).toBe(true)
  })
})

describe('the stair', () => {
  it('is split where the open scores begin, with no empty band', () => {
    expect(splitAt([66, 21], {}).map(({ tone, scores }) => [tone, scores.length])).toEqual([
      ['low', 19],
      ['open', 2],
    ])
    expect(splitAt([], {}).map(({ tone }) => tone)).toEqual(['low'])
  })

  it('stacks two flags only where they would touch', () => {
    const lift = (score: number) => {
      const marks = [33, score].map((it) => ({ score: it, colour: 'true', flag: 'x' }) as const)
      return flagsBelow(marks, marks[1])
    }
    expect([33, 44, 21, 31].map(lift)).toEqual([1, 1, 0, 0])
  })
})
