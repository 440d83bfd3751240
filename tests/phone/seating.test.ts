import { expect, test } from 'vitest'
import { seatRound } from '../../src/phone/table/seating'

const table = (count: number) =>
  Array.from({ length: count }, (_, i) => ({ player: `p${i + 1}`, stake: 5 }))
const tablet = {
  holder: 'p1',
  active: 'p1',
  direction: 'clockwise',
  width: 1100,
  height: 480,
  textSize: 17,
} as const

function edges(count: number, changes = {}) {
  const { left, far, right } = seatRound(table(count), { ...tablet, ...changes })
  return [left, far, right].map((seats) => seats.map(({ player }) => player).join(' '))
}

test('whoever plays after the holder sits on the side that the turn passes to', () => {
  expect(edges(5)).toEqual(['p2', 'p3 p4', 'p5'])
  expect(edges(5, { holder: 'p4' })).toEqual(['p5', 'p1 p2', 'p3'])
  expect(edges(5, { direction: 'anticlockwise' })).toEqual(['p5', 'p4 p3', 'p2'])
})

test('a lone opponent sits opposite, and a juror sees everyone', () => {
  expect(edges(2)).toEqual(['', 'p2', ''])
  expect(edges(3, { holder: 'late' })).toEqual(['p1', 'p2', 'p3'])
})

test('seats that lie on their sides leave half of an upright tablet for the bid', () => {
  const upright = { ...tablet, width: 730, height: 780, turned: true }
  expect(2 * seatRound(table(4), upright).seat).toBeCloseTo(upright.width / 2)
})

test('in a crowd the last speaker, the player on turn and the next always have a chair', () => {
  for (const holder of ['p1', 'late'])
    for (let turn = 3; turn < 20; turn++) {
      const shown = edges(20, { holder, active: `p${turn}` })
        .join(' ')
        .split(' ')
      expect(shown).toEqual(expect.arrayContaining([turn - 1, turn, turn + 1].map((n) => `p${n}`)))
    }
})
