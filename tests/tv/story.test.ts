import { describe, expect, it } from 'vitest'
import { bandsOf } from '../../src/renderer/finale/chart-bands'
import { placings } from '../../src/ui/placings'
import { fairness } from '../../src/renderer/summary/fairness'
import { seeded } from '../support/random'

describe('places', () => {
  const game = (places) => ({ story: { places }, public: { seats: [{ player: 'a' }] } }) as any

  it('are shared by a tie, which uses up the next', () => {
    expect(placings(game([['a'], ['b', 'c'], ['d']])).map(({ place }) => place)).toEqual([
      1, 2, 2, 4,
    ])
  })

  it('are not given in a game that the host ended', () => {
    expect(placings(game([]))).toEqual([{ player: 'a', place: null }])
  })
})

describe('the chart', () => {
  it('stacks the loser on the winner, and narrows to nothing', () => {
    expect(bandsOf({ a: [1, 1], b: [1, 0] }, ['a', 'b'])).toEqual([
      { player: 'a', points: '0,50 100,50 100,100 0,100', startsAt: 75 },
      { player: 'b', points: '0,0 100,50 100,50 0,50', startsAt: 25 },
    ])
  })

  it('is level when no round was finished', () => {
    expect(bandsOf({ a: [5] }, ['a', 'gone'])).toEqual([
      { player: 'a', points: '0,0 100,0 100,100 0,100', startsAt: 50 },
    ])
  })
})

describe('the face tally', () => {
  it('says nothing of a handful of dice', () => {
    expect(fairness([9, 0, 0, 0, 0, 1])).toBe('few')
  })

  it('calls about one fair night in a hundred rare', () => {
    const random = seeded(1)
    const nights = Array.from({ length: 5000 }, () => {
      const faces = [0, 0, 0, 0, 0, 0]
      for (let die = 0; die < 300; die++) faces[random(6)]++
      return fairness(faces)
    })
    expect(nights.filter((night) => night === 'rare').length / nights.length).toBeCloseTo(0.01, 2)
  })
})
