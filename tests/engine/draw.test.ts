import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawTables } from '#main/engine/formats/knockout/draw'
import { seeded } from '../support/random'

function entrants(parties: number[]) {
  return parties.flatMap((size, phone) =>
    Array.from({ length: size }, (_, index) => ({
      id: `${phone}.${index}`,
      device: `phone ${phone}`,
    })),
  )
}

test('every head count from 2 to 500 is drawn into the right number of balanced tables', () => {
  const wrong = []
  for (let count = 2; count <= 500; count++) {
    const players = entrants(Array(count).fill(1))
    for (const size of [2, 3, 5, 8, 20]) {
      const tables = drawTables(players, size, seeded(count))
      const sizes = tables.map((table) => table.length)
      const wanted = Math.ceil(count / size) - Number(size === 2 && count % 2 === 1)
      const right =
        tables.length === wanted &&
        Math.min(...sizes) >= 2 &&
        Math.max(...sizes) - Math.min(...sizes) <= 1 &&
        tables.flat().length === count &&
        new Set(tables.flat()).size === count
      if (!right) wrong.push({ count, size })
    }
  }
  expect(wrong).toEqual([])
})

test('players who share a phone sit together, and nobody is lost, doubled or alone', () => {
  const parties = fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 10 })), {
    minLength: 2,
    maxLength: 60,
  })
  fc.assert(
    fc.property(parties, fc.integer({ min: 2, max: 12 }), fc.nat(), (sizes, tableSize, seed) => {
      const players = entrants(sizes)
      const tables = drawTables(players, tableSize, seeded(seed))
      expect(tables.flat().sort()).toEqual(players.map(({ id }) => id).sort())
      expect(tables.filter(({ length }) => length < 2 || length > 20)).toEqual([])
      expect(
        tables.flatMap((table) => [...new Set(table.map((id) => id.split('.')[0]))]),
      ).toHaveLength(sizes.length)
    }),
    { seed: 3, numRuns: 400 },
  )
})

test('a phone is parted only when someone would otherwise sit alone', () => {
  expect(
    drawTables(entrants([20, 1]), 20, seeded(1))
      .map(({ length }) => length)
      .sort(),
  ).toEqual([19, 2])
})

test('the draw is random', () => {
  const draw = (seed) => drawTables(entrants(Array(16).fill(1)), 4, seeded(seed))
  expect(draw(1)).not.toEqual(draw(2))
})
