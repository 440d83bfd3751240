import { expect, test } from 'vitest'
import { createPool } from '#main/hub/pool'

/** Each name is an address and a number, and ends in "!" if it is spared. Returns who is left. */
function admit(loses: 'oldest' | 'newest', size: number, names: string) {
  const pool = createPool(size, loses)
  const inside = new Set<string>()
  for (const name of names.split(' ')) {
    const isSpared = () => name.endsWith('!')
    if (pool.enter({ address: name[0], isSpared, evict: () => inside.delete(name) }))
      inside.add(name)
  }
  return [...inside].join(' ')
}

test('the address with the most places gives one up to another', () => {
  expect(admit('oldest', 4, 'b1 a1 a2 a3 c1')).toBe('b1 a2 a3 c1')
  expect(admit('newest', 4, 'b1 a1 a2 a3 c1')).toBe('b1 a1 a2 c1')
})

test('an address that keeps coming pushes out only its own', () => {
  expect(admit('oldest', 3, 'b1 a1 a2 a3 a4')).toBe('b1 a3 a4')
  expect(admit('newest', 3, 'b1 a1 a2 a3 a4')).toBe('b1 a1 a2')
})

test('among equals the oldest or the newest goes', () => {
  expect(admit('oldest', 2, 'a1 b1 c1')).toBe('b1 c1')
  expect(admit('newest', 2, 'a1 b1 c1')).toBe('a1 b1')
})

test('those who are spared neither go nor count against their address', () => {
  expect(admit('oldest', 5, 'a1! a2! a3 b1 b2 c1')).toBe('a1! a2! a3 b2 c1')
})
