import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { SPECS } from '#shared/games/index'
import { gameSeconds } from '#shared/games/duration'
import { stakeOf, withStake } from '#shared/games/lineup'
import { closingTime } from '#shared/schedule/closing'
import { expectedEnd, slownessOf } from '#shared/schedule/forecast'
import { nightSeconds, planHeats } from '#shared/schedule/plan'
import { propose } from '#shared/schedule/proposal'

const classic = { game: 'liars-dice', rules: SPECS['liars-dice'].presets.classic } as const
const bash = { game: 'bash', rules: SPECS.bash.presets.classic } as const
const MINUTE = 60_000

describe('the plan', () => {
  it('takes 200 players at tables of 8 through two heats to a full final', () => {
    expect(planHeats(200, 8)).toEqual([
      { players: 200, tables: 25 },
      { players: 25, tables: 4 },
      { players: 8, tables: 1 },
    ])
  })

  it('is only a final when everyone fits at one table', () => {
    expect(planHeats(3, 2)).toEqual([{ players: 3, tables: 1 }])
  })

  it('counts a check-in for every heat and a break between them', () => {
    const format = { lineup: classic, tableSize: 8 }
    const waits = nightSeconds(format, 200, 'relaxed') - nightSeconds(format, 200, 'instant')
    expect(waits).toBeCloseTo(3 * 180 + 2 * 60)
  })
})

describe('a proposal', () => {
  const eights = { lineup: classic, tableSize: 8 }

  it('leaves alone a night that fits', () => {
    expect(propose(eights, 200, 'relaxed', 3 * 3600)).toBeNull()
  })

  it('gives up a die when time is a little short', () => {
    const available = nightSeconds(eights, 200, 'relaxed') * 0.85
    expect(propose(eights, 200, 'relaxed', available)).toMatchObject({
      lineup: { rules: { dice: 4 } },
      tableSize: 8,
      fits: true,
    })
  })

  it('offers more lives when there is time for them', () => {
    expect(propose({ lineup: bash, tableSize: 8 }, 60, 'relaxed', 3 * 3600)).toMatchObject({
      lineup: { rules: { lives: 6 } },
      tableSize: 8,
    })
  })

  it('names the shortest night, and says that it overruns, when nothing fits', () => {
    expect(propose(eights, 200, 'relaxed', 60)).toMatchObject({
      lineup: { rules: { dice: 1 } },
      fits: false,
    })
  })

  it('fits whenever it says so, and is never proposed against itself', () => {
    const nights = fc.record({
      lineup: fc.constantFrom(classic, bash),
      players: fc.integer({ min: 2, max: 500 }),
      tableSize: fc.integer({ min: 2, max: 20 }),
      available: fc.integer({ min: 60, max: 6 * 3600 }),
    })
    fc.assert(
      fc.property(nights, ({ players, available, ...chosen }) => {
        const proposal = propose(chosen, players, 'relaxed', available)
        if (!proposal) return
        expect(nightSeconds(proposal, players, 'relaxed') <= available).toBe(proposal.fits)
        const next = propose(proposal, players, 'relaxed', available)
        if (next) expect(stakeOf(next.lineup)).toBeGreaterThan(stakeOf(proposal.lineup))
      }),
      { seed: 6, numRuns: 300 },
    )
  })
})

describe('the closing time', () => {
  afterEach(() => vi.unstubAllEnvs())
  const at = (text: string) => new Date(text).getTime()

  it.each([
    ['23:00', '2026-03-06T20:15', '2026-03-06T23:00'],
    ['01:30', '2026-03-06T20:15', '2026-03-07T01:30'],
    ['01:30', '2026-03-07T00:10', '2026-03-07T01:30'],
    ['23:30', '2026-03-06T09:00', '2026-03-06T23:30'],
    ['00:00', '2026-12-31T21:00', '2027-01-01T00:00'],
  ])('%s, given at %s, is %s', (clock, now, closing) => {
    expect(closingTime(clock, at(now))).toBe(at(closing))
  })

  it.each([
    ['12:20', '2026-03-06T12:25', '2026-03-06T12:20'],
    ['23:50', '2026-03-07T00:10', '2026-03-06T23:50'],
    ['18:00', '2026-03-06T20:15', '2026-03-06T18:00'],
  ])('%s, given at %s, has passed', (clock, now, closing) => {
    expect(closingTime(clock, at(now))).toBe(at(closing))
  })

  it('follows the wall clock on the night that the clocks go back', () => {
    vi.stubEnv('TZ', 'Europe/Berlin')
    expect(closingTime('04:00', at('2026-10-24T22:00+02:00'))).toBe(at('2026-10-25T04:00+01:00'))
  })

  it.each(['', '24:00', '9', '22:60'])('is none for "%s"', (clock) => {
    expect(closingTime(clock, 0)).toBeNull()
  })
})

describe('the forecast', () => {
  const lineup = withStake(classic, 3)
  const four = ['a', 'b', 'c', 'd']
  const typical = gameSeconds(lineup, 4) * 1000
  const match = (table, fields) => ({
    ...{ table, players: four, stage: 'playing', startedAt: 0, endedAt: null },
    ...fields,
  })
  const progress = (heat, now, dice = [3, 3, 3, 3], fields = {}) => ({
    tournament: {
      ...{ lineup, tableSize: 4, stage: 'heat', until: null, heats: [heat], byes: [] },
      ...fields,
    },
    pace: 'relaxed',
    now,
    seatsAt: () => dice.map((left, seat) => ({ player: four[seat], stake: left })),
  })
  const done = (length) => [1, 2, 3].map((n) => match(n, { stage: 'done', endedAt: length }))

  it('agrees with the plan before anyone has played', () => {
    const heat = [1, 2, 3].map((n) => match(n, { stage: 'seating', startedAt: null }))
    const planned = nightSeconds({ lineup, tableSize: 4 }, 12, 'relaxed') * 1000
    const end = expectedEnd(progress(heat, 0, undefined, { until: 3 * MINUTE }))
    expect(end / planned).toBeCloseTo(1, 1)
  })

  it('measures the pace of finished matches', () => {
    expect(slownessOf(progress(done(typical), typical))).toBeCloseTo(1)
    expect(slownessOf(progress(done(typical * 2), typical * 2))).toBeGreaterThan(1.7)
    expect(slownessOf(progress(done(typical / 2), typical))).toBeLessThan(0.65)
  })

  it('measures the pace of a game under way by the dice that have gone', () => {
    const heat = [match(1, {}), match(2, {})]
    expect(slownessOf(progress(heat, 3 * MINUTE, [3, 3, 3, 2]))).toBeGreaterThan(1.5)
    expect(slownessOf(progress(heat, 3 * MINUTE, [1, 1, 0, 0]))).toBeLessThan(0.7)
  })

  it('carries a slow first heat over to the final', () => {
    const wait = (length) =>
      expectedEnd(progress(done(length), length, undefined, { stage: 'break', until: length })) -
      length
    expect(wait(typical)).toBeCloseTo(3 * MINUTE + typical)
    expect(wait(typical * 2)).toBeGreaterThan(3 * MINUTE + typical * 1.7)
  })

  it('is now once the final is done', () => {
    const final = [match(1, { stage: 'done', endedAt: typical })]
    expect(expectedEnd(progress(final, typical))).toBe(typical)
  })
})
