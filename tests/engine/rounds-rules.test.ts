import { describe, expect, test } from 'vitest'
import { drawRound, meetingsIn, seatInOrder, tableSizes } from '#main/engine/formats/rounds/draw'
import { bestPredictor } from '#main/engine/formats/rounds/prizes'
import { roundsStandings, teamScore, teamStandings } from '#main/engine/formats/rounds/standings'
import { leaguePoints } from '#main/engine/league/points'
import { createSums } from '#main/engine/league/season-table'
import { lengthOf, roundsIn, wholeNight } from '#shared/rounds/timetable'
import { seeded } from '../support/random'

const USUAL = { rounds: 4, minutes: 12, breakMinutes: 0, stay: false }
const brief = (slots) => slots.map(({ kind, minutes }) => `${kind} ${minutes}`).join(', ')
const lengths = (slots) =>
  slots.filter(({ kind }) => kind === 'round').map(({ minutes }) => minutes)

describe('the timetable', () => {
  test('takes 73 minutes by default', () => {
    expect(lengthOf(wholeNight(USUAL))).toBe(73)
  })

  test('has its break after half the rounds, rounded up', () => {
    expect(brief(wholeNight({ ...USUAL, rounds: 3, breakMinutes: 10 }))).toBe(
      'gap 3, round 12, gap 3, round 12, break 10, gap 3, round 12, gap 3, final 10',
    )
  })

  test('gives 5 rounds and a 10-minute break 16 minutes each in 120, and ends on time', () => {
    const slots = wholeNight({ ...USUAL, rounds: 5, breakMinutes: 10 }, 120)
    expect(lengths(slots)).toEqual([16, 16, 16, 17, 17])
    expect(lengthOf(slots)).toBe(120)
  })

  test('keeps a round to 20 minutes, and drops rounds that would be under 8', () => {
    expect(lengths(wholeNight(USUAL, 300))).toEqual([20, 20, 20, 20])
    expect(lengths(wholeNight(USUAL, 56))).toEqual([11, 11, 12])
    expect([35, 34].map((left) => roundsIn(wholeNight(USUAL, left)))).toEqual([2, 1])
  })

  test('has gaps of a minute between rounds when everyone stays', () => {
    expect(brief(wholeNight({ ...USUAL, rounds: 2, stay: true }))).toBe(
      'gap 3, round 12, gap 1, round 12, gap 3, final 10',
    )
  })
})

describe('the draw', () => {
  const entrant = (id, more = {}): any => ({ id, device: id, table: null, ...more })
  const crowd = (count, more = (_nth) => ({})) =>
    Array.from({ length: count }, (_, nth) => entrant(`p${nth}`, more(nth)))
  const draw = (entrants, stay = false) =>
    drawRound(entrants, { stay, met: new Map(), random: seeded(1) })
  const sizes = (tables) => [...tables.values()].map(({ length }) => length).sort()

  test('makes tables of about five, larger first', () => {
    expect([2, 7, 8, 12, 13, 23].map(tableSizes)).toEqual([
      [2],
      [7],
      [4, 4],
      [6, 6],
      [5, 4, 4],
      [5, 5, 5, 4, 4],
    ])
  })

  test('seats A to H, with A and B teammates, as ACEG and BDFH, then ADEH and BCFG', () => {
    const order = [...'ABCDEFGH'].map((id) => [entrant(id, id < 'C' ? { team: 'AB' } : {})])
    const first = seatInOrder(order, new Map())
    const second = seatInOrder(order, meetingsIn(first))
    expect([...first, ...second].map((table) => table.join(''))).toEqual([
      'ACEG',
      'BDFH',
      'ADEH',
      'BCFG',
    ])
  })

  test('parts a team, and keeps those who share a phone together', () => {
    const tables = [
      ...draw(
        crowd(30, (nth) => (nth < 6 ? { team: 'Six' } : nth < 8 ? { device: 'one' } : {})),
      ).values(),
    ]
    expect(tables.map((ids) => ids.filter((id) => /^p[0-5]$/.test(id)).length)).toEqual([
      1, 1, 1, 1, 1, 1,
    ])
    expect(tables.find((ids) => ids.includes('p6'))).toContain('p7')
  })

  test('seats a room of pairs, who cannot fill a table of five', () => {
    expect(sizes(draw(crowd(20, (nth) => ({ device: `phone ${nth >> 1}` }))))).toEqual([4, 4, 6, 6])
  })

  test('leaves a group of three, or three on a phone, at their table, but not a group of two', () => {
    const parts = (nth) =>
      nth < 3
        ? { group: 'Three', table: 7 }
        : nth < 6
          ? { device: 'one', table: 1 }
          : nth < 8
            ? { group: 'Two', table: 9 }
            : {}
    const tables = draw(crowd(16, parts))
    expect([tables.get(7), tables.get(1)]).toEqual([
      ['p0', 'p1', 'p2'],
      ['p3', 'p4', 'p5'],
    ])
    expect([...tables.keys()].sort()).toEqual([1, 2, 3, 7])
  })

  test('sends under three who are left over to the smallest staying tables', () => {
    expect(
      sizes(
        draw(crowd(10, (nth) => (nth < 5 ? { group: 'Five' } : nth < 8 ? { group: 'Three' } : {}))),
      ),
    ).toEqual([5, 5])
  })
})

describe('the standings', () => {
  let endedAt = 0
  /** Each seat is its points and chips, and perhaps its outcome. */
  function result(heat, seats, more: any = {}): any {
    const part = (index) =>
      Object.fromEntries(Object.entries(seats).map(([id, seat]) => [id, seat[index]]))
    return {
      ...{ heat, endedAt: ++endedAt, predictions: more.predictions },
      seats: Object.keys(seats).map((player) => ({
        player,
        outcome: seats[player][2] ?? 'played',
      })),
      score: { final: Boolean(more.final), points: part(0), chips: part(1) },
    }
  }
  const event = (more = {}): any => ({ disqualified: [], ...more })
  const order = (lines) => lines.map(({ player, place, points }) => `${place} ${player} ${points}`)

  test('put finalists on top, with whoever left the final below the rest of them', () => {
    const round = result(1, { a: [10, 3], b: [10, 2], c: [7, 0], d: [9, 1] })
    const final = result(
      2,
      { a: [0, 5, 'left'], b: [10, 1], c: [0, -1, 'absent'] },
      { final: true },
    )
    expect(order(roundsStandings(event(), [round, final]))).toEqual([
      '1 b 30',
      '2 c 7',
      '3 a 10',
      '4 d 9',
    ])
  })

  test('break a tie by chips, then by predictions, and otherwise share the place', () => {
    const predictions = { c: { rightTrue: 1, rightBluff: 0, wrong: 0 } }
    const round = result(1, { a: [6, 0], b: [6, 1], c: [6, 0], d: [6, 0] }, { predictions })
    expect(order(roundsStandings(event(), [round]))).toEqual(['1 b 6', '2 c 6', '3 a 6', '3 d 6'])
  })

  test('score someone who changed tables once, at the last that they played at', () => {
    const tables = [
      result(1, { a: [6, 0] }),
      result(1, { a: [9, 2] }),
      result(1, { a: [0, 1, 'left'] }),
    ]
    expect(order(roundsStandings(event(), tables))).toEqual(['1 a 9'])
  })

  test('give a pair with 58 after 4 rounds 135, and a six with 160 133', () => {
    expect([teamScore(58, 2, 4), teamScore(160, 6, 4)]).toEqual([135, 133])
  })

  test('leave the final out of a team’s score, and break a tie by the best member', () => {
    const teams = [
      { name: 'Even', members: ['a', 'b'] },
      { name: 'Star', members: ['c', 'd'] },
    ]
    const results = [
      result(1, { a: [6, 0], b: [6, 0], c: [10, 2], d: [2, -2] }),
      result(2, { c: [10, 1], a: [2, -1] }, { final: true }),
    ]
    expect(teamStandings(event({ teams }), roundsStandings(event(), results))).toMatchObject([
      { name: 'Star', place: 1, score: 100 },
      { name: 'Even', place: 2, score: 100 },
    ])
  })

  test('give the side prize to the best qualified balance in the final, then in the night', () => {
    const tally = (rightTrue, rightBluff, wrong = 0) => ({ rightTrue, rightBluff, wrong })
    const predictions = {
      finalist: tally(9, 9),
      parrot: tally(0, 8),
      a: tally(2, 1),
      b: tally(3, 2, 2),
    }
    const final = result(2, { finalist: [6, 0] }, { final: true, predictions })
    const round = result(1, {}, { predictions: { b: tally(1, 0) } })
    const lots = ['finalist', 'parrot', 'a', 'b']
    expect([bestPredictor([final], lots), bestPredictor([round, final], lots)]).toEqual(['a', 'b'])
    expect(bestPredictor([final], ['parrot'])).toBeUndefined()
  })
})

describe('the league', () => {
  test('gives 77, 26, 14 and 10 in a field of 60, and 20 to 10 in a field of 4', () => {
    const points = (field) => (place) => leaguePoints({ best: 8 }, place, field)
    expect([1, 9, 30, 55].map(points(60))).toEqual([77, 26, 14, 10])
    expect([1, 4].map(points(4))).toEqual([20, 10])
  })

  test('sums the best nights, and breaks a tie by titles and then by the best night', () => {
    const sums = createSums()
    const nights = { steady: [20, 20, 20], peak: [30, 10, 5], titled: [25, 15] }
    for (const [name, all] of Object.entries(nights))
      all.forEach((points, night) =>
        sums.add(name, `${night}`, { name, points, place: points === 25 ? 1 : 2 }),
      )
    const table = (season) => sums.table(season).map(({ name, points }) => `${name} ${points}`)
    expect(table({ best: 2 })).toEqual(['titled 40', 'peak 40', 'steady 40'])
    expect(table({})).toEqual(['steady 60', 'peak 45', 'titled 40'])
  })
})
