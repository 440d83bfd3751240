import { expect, test } from 'vitest'
import { COLOURS, EMBLEMS } from '#shared/looks'
import { surprise } from '../../src/phone/sheets/looks'

const outfits = (count: number) =>
  Array.from({ length: count }, (_, nth) => ({ colour: COLOURS[nth], emblem: EMBLEMS[nth] }))
const DRAWS = [0, 0.3, 0.6, 0.999]

test.each(DRAWS)('a surprise has a hat and a colour that nobody has (draw %s)', (draw) => {
  const [own, ...others] = outfits(12)
  const { colour, emblem } = surprise(own, others, () => draw)
  expect(COLOURS.slice(12)).toContain(colour)
  expect(EMBLEMS.slice(12)).toContain(emblem)
})

test.each(DRAWS)('in a full room it is still new, and nobody’s twin (draw %s)', (draw) => {
  const [own, ...others] = outfits(20)
  const next = surprise(own, others, () => draw)
  expect(next.colour).not.toBe(own.colour)
  expect(next.emblem).not.toBe(own.emblem)
  expect(others).not.toContainEqual(next)
})
