import { expect, it } from 'vitest'
import { LEVELS } from '#shared/levels'
import { COLOURS, EMBLEMS } from '#shared/looks'
import { LEATHER, lightened } from '#ui/cast/colours'
import { drawCup } from '#ui/cast/figure'
import { drawHat, HAT_OF } from '#ui/cast/hats'
import { INK } from '#ui/cast/pen'
import { guests, startNight } from '../support/night'

const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size
const RESTING = { mood: 'idle', gaze: [0, 0], flip: false, lifted: false } as const

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5]
    .map((start) => parseInt(hex.slice(start, start + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

it('gives each emblem a hat of its own', () => {
  expect(distinct(EMBLEMS.map((emblem) => HAT_OF[emblem]))).toBe(20)
  expect(distinct(EMBLEMS.map((emblem) => drawHat(emblem)))).toBe(20)
})

it('deals a full table twenty colours and twenty hats', () => {
  const looks = startNight(guests(20))
    .room()
    .players.map(({ look }) => look)
  expect(distinct(looks.map(({ colour }) => LEATHER[colour]))).toBe(20)
  expect(distinct(looks.map(({ emblem }) => emblem))).toBe(20)
})

it('draws a robot by its level and colour, whatever its emblem', () => {
  const robot = (level, colour, emblem) => drawCup({ level, look: { colour, emblem } }, RESTING)
  expect(distinct(EMBLEMS.map((emblem) => robot('shark', 'sky', emblem)))).toBe(1)
  expect(distinct(LEVELS.map((level) => robot(level, 'sky', 'star')))).toBe(3)
  expect(distinct(COLOURS.map((colour) => robot('shark', colour, 'star')))).toBe(20)
})

it('looks the way that it is told to, however far away that is', () => {
  const watching = (gaze) =>
    drawCup({ look: { colour: 'sky', emblem: 'star' } }, { ...RESTING, gaze })
  expect(watching([300, 0])).toEqual(watching([1, 0]))
  expect(watching([-1, 0])).not.toEqual(watching([1, 0]))
})

it.each(COLOURS)('%s, lightened, reads against ink', (colour) => {
  expect((luminance(lightened(colour)) + 0.05) / (luminance(INK) + 0.05)).toBeGreaterThan(6)
})
