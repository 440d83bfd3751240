import fc from 'fast-check'
import { expect, it } from 'vitest'
import { forksOf, nameParts } from '#ui/name-parts'

/** Each name as it reads with the least room. */
function shortest(...names: string[]) {
  const forks = forksOf(names)
  return names.map((name) =>
    nameParts(name, forks)
      .map(({ text, kept }) => (kept ? text : '…'))
      .join(''),
  )
}

it('keeps the word in which two names differ', () => {
  expect(shortest('Christopher Mack', 'Christopher Maas')).toEqual(['Chr…Mack', 'Chr…Maas'])
})

it('cuts a name that is like no other at its end', () => {
  expect(shortest('Christopher Mack', 'Bartholomew')).toEqual(['Chr…', 'Bar…'])
})

it('tells a name from a longer one that begins with it', () => {
  expect(shortest('Maximiliana', 'Maximiliana 2')).toEqual(['Max…a', 'Max… 2'])
})

it('never parts an accent, a flag or a joined emoji', () => {
  const names = ['e\u0301', 'e\u0300', '🇩🇪', '🇩🇰', '👩🏽‍🚀', '👩🏽‍🚒'].map((end) => `Christopher${end}`)
  expect(shortest(...names)).toEqual(names.map((name) => name.replace('istopher', '…')))
})

it('loses no letter while there is room', () => {
  const name = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '李', '🎲'), maxLength: 16 })
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), (names) => {
      const parts = nameParts(names[0], forksOf(names))
      expect(parts.map(({ text }) => text).join('')).toBe(names[0])
    }),
    { seed: 1 },
  )
})
