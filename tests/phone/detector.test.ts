import { describe, expect, test } from 'vitest'
import { createShakeDetector, sampleOf } from '../../src/phone/motion/detector'
import { traces } from './traces'

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed + 1)

function shakenAt(samples) {
  const detect = createShakeDetector()
  return samples.filter(detect).map((sample) => sample.at)
}

describe.each([30, 60, 100])('at %i samples a second', (rate) => {
  test.each(['shaking', 'swirling'])('%s is noticed within a second, and so is its end', (name) => {
    for (const seed of SEEDS) {
      const times = shakenAt(
        traces(seed)(
          [
            ['still', 1],
            [name, 2],
            ['still', 2],
          ],
          rate,
        ),
      )
      expect(times[0], `seed ${seed}`).toBeGreaterThan(1000)
      expect(times[0], `seed ${seed}`).toBeLessThan(2000)
      expect(times.at(-1), `seed ${seed}`).toBeGreaterThan(2900)
      expect(times.at(-1), `seed ${seed}`).toBeLessThan(3500)
    }
  })

  test.each([
    ['walking about', [['walking', 20]]],
    [
      'handing the phone over',
      [
        ['still', 1],
        ['handingOver', 2],
      ],
    ],
    [
      'putting it down hard',
      [
        ['still', 1],
        ['droppedOnTable', 2],
      ],
    ],
    [
      'walking over and handing it on',
      [
        ['walking', 3],
        ['handingOver', 1.2],
        ['walking', 2],
      ],
    ],
  ])('%s is no shake', (_, steps) => {
    for (const seed of SEEDS)
      expect(shakenAt(traces(seed)(steps, rate)), `seed ${seed}`).toEqual([])
  })
})

test('the sign of the axes makes no difference', () => {
  const samples = traces(1)([
    ['still', 1],
    ['shaking', 1.5],
    ['still', 1],
  ])
  const mirrored = samples.map(({ at, force }) => ({ at, force: force.map((part) => -part) }))
  expect(shakenAt(samples)).not.toEqual([])
  expect(shakenAt(mirrored)).toEqual(shakenAt(samples))
})

test('only an event with three finite readings is a sample', () => {
  const event = (reading) => ({ timeStamp: 5, accelerationIncludingGravity: reading })
  expect(sampleOf(event({ x: 0, y: 1, z: 9 }))).toEqual({ at: 5, force: [0, 1, 9] })
  expect(sampleOf(event({ x: null, y: null, z: null }))).toBeNull()
  expect(sampleOf(event(null))).toBeNull()
})
