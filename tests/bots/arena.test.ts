import { describe, expect, it } from 'vitest'
import { plain } from '../../tools/arena/bash-styles'
import { odds } from '../../tools/arena/liars-dice-styles'
import { interval, playMatch } from '../../tools/arena/match'
import { ROWS } from '../../tools/arena/rows'
import { bashSeat, liarsDiceSeat } from './seats'

const match = (name: string, games: number) =>
  playMatch({ ...ROWS.find((row) => row.name === name), games, night: games, seed: 1 })

describe('the baselines', () => {
  const oddsOn = (bids) =>
    odds(liarsDiceSeat({ hand: [1, 3, 3, 5, 5], others: [5], bids }).seat, () => 0)

  it('Odds opens its longest face at even odds, raises safely, and challenges a long shot', () => {
    expect(oddsOn([])).toEqual({ type: 'bid', count: 5, face: 5 })
    expect(oddsOn([[2, 4]])).toEqual({ type: 'bid', count: 2, face: 5 })
    expect(oddsOn([[3, 6]])).toEqual({ type: 'bid', count: 4, face: 3 })
    expect(oddsOn([[4, 6]])).toEqual({ type: 'challenge' })
  })

  it('Plain challenges from 61, and lies as little as it can', () => {
    const plainOn = (scores, hand = null) => plain(bashSeat({ scores, hand }).seat, () => 0.9)
    expect(plainOn([54]).type).toBe('clear')
    expect(plainOn([61]).type).toBe('challenge')
    expect(plainOn([52], [6, 4]).score).toBe(64)
    expect(plainOn([52], [3, 1]).score).toBe(53)
  })
})

describe('the arena', () => {
  it.each([
    ['liars-dice: shark v Odds', 60],
    ['liars-dice: regular v Odds', 200],
    ['liars-dice: regular v rookie', 200],
    ['bash: shark v Plain', 400],
    ['bash: regular v Plain', 2000],
    ['bash: regular v rookie', 3000],
  ])('%s wins what it must', async (name, games) => {
    const { must } = ROWS.find((row) => row.name === name)
    expect((await match(name, games)) / games).toBeGreaterThanOrEqual(must)
  })

  it('repeats from its seed', async () => {
    expect(await match('bash: shark v regular', 60)).toBe(await match('bash: shark v regular', 60))
  })

  it("gives Wilson's interval", () => {
    const [low, high] = interval(80, 100).map((bound) => bound.toFixed(3))
    expect({ low, high }).toEqual({ low: '0.711', high: '0.867' })
  })
})
