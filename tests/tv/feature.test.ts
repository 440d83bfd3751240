import { expect, test } from 'vitest'
import { nextFeature } from '../../src/renderer/rounds/feature'

const table = (number: number, changes = {}): any => ({
  ...{ table: number, phase: 'play', tier: null, public: { seats: [{ player: `p${number}` }] } },
  ...changes,
})
const reveal = (number: number, tier = 'routine') => table(number, { phase: 'reveal', tier })
const after = (seconds: number, live, shown = { table: 1, since: 0 }) =>
  nextFeature(
    shown,
    { live, fresh: live.filter(({ phase }) => phase === 'reveal') },
    ['p3'],
    seconds * 1000,
  ).table

test('the main screen opens on a leader’s table, and leaves one that has ended', () => {
  expect(after(0, [table(1), table(2), table(3)], null)).toBe(3)
  expect(after(0, [table(2)])).toBe(2)
})

test('it cuts to a big reveal at once, to a leader’s after a rest, and never out of one', () => {
  const ordinary = [table(1), reveal(2), reveal(3)]
  expect([after(1, ordinary), after(9, ordinary)]).toEqual([1, 3])
  expect(after(1, [...ordinary, reveal(4, 'big')])).toBe(4)
  expect(after(60, [reveal(1), reveal(4, 'big')])).toBe(1)
})
