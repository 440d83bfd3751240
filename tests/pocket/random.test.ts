import { expect, test, vi } from 'vitest'
import { random } from '../../src/pocket/random'

function drawing(...words: number[]) {
  vi.stubGlobal('crypto', { getRandomValues: (array) => array.fill(words.shift()) })
}

// 2³² is 715,827,882 sixes and 4 over.
const LAST_FAIR = 715_827_882 * 6 - 1

test('each face has the same share of the words that are used', () => {
  drawing(0, 5, 6, LAST_FAIR)
  expect([random(6), random(6), random(6), random(6)]).toEqual([0, 5, 0, 5])
})

test('the four words that would favour low faces are drawn again', () => {
  drawing(LAST_FAIR + 1, LAST_FAIR + 2, LAST_FAIR + 3, LAST_FAIR + 4, 10)
  expect(random(6)).toBe(4)
})

test('a whole word can be asked for, as the robots do', () => {
  drawing(2 ** 32 - 1)
  expect(random(2 ** 32)).toBe(2 ** 32 - 1)
})
