import { describe, expect, it } from 'vitest'
import { createI18n } from 'vue-i18n'
import { SPECS } from '#shared/games/index'
import { REVEAL_BEATS } from '#shared/pace'
import { verdictOf as bashVerdict } from '#ui/games/bash/words'
import { votesOpen } from '#ui/jury'
import { FLIGHT, liftAt, matchesOf } from '#ui/games/liars-dice/count'
import { verdictOf } from '#ui/games/liars-dice/words'
import en from '../../src/ui/locales/en.json'

const { t } = createI18n({ legacy: false, locale: 'en', messages: { en } }).global

const HANDS = { a: [4, 1], b: [2, 4, 4], c: [1] }

/** B has bid on fours and A has called: three fours and two ones are on the table. */
function liars(reveal, changes = {}): any {
  const hands = reveal.hands ?? HANDS
  const seats = Object.keys(hands).map((player) => ({ player, dice: hands[player].length }))
  const bid = { player: 'b', count: 5, face: 4, ...reveal.bid }
  const called = { hands, caller: 'a', call: 'challenge', found: 5, losers: ['a'], gainers: [] }
  const rules = SPECS['liars-dice'].presets.classic
  return { seats, rules, palifico: false, reveal: { ...called, ...reveal, bid }, ...changes }
}

const told = ({ headline, sum, outcome }) =>
  [headline, sum, t(outcome.message, { name: outcome.player }, outcome.count ?? 1)].join(' / ')

describe('the count', () => {
  it('lifts cups round the ring, the bidder’s last', () => {
    const view = liars({})
    expect(['a', 'b', 'c'].sort((x, y) => liftAt(view, x) - liftAt(view, y))).toEqual([
      'c',
      'a',
      'b',
    ])
  })

  it.each([2, 20])('lands every match before the silence, with %i cups full of them', (cups) => {
    const hands = Object.fromEntries(
      [...'abcdefghijklmnopqrst'.slice(0, cups)].map((id) => [id, [4, 4, 4, 1, 1]]),
    )
    const times = matchesOf(liars({ hands })).map(({ leavesAt }) => leavesAt)
    expect(times).toHaveLength(cups * 5)
    expect(times[0]).toBeGreaterThan(REVEAL_BEATS.count)
    expect(times.at(-1) + FLIGHT).toBeLessThanOrEqual(REVEAL_BEATS.silence + 1e-9)
  })

  it('leaves ones out of a palifico round', () => {
    expect(matchesOf(liars({}, { palifico: true })).map(({ face }) => face)).toEqual([4, 4, 4])
  })

  it('opens no vote with the call, and every vote by the silence', () => {
    expect(votesOpen(200, 0)).toBe(0)
    expect(votesOpen(200, REVEAL_BEATS.silence)).toBe(200)
    expect(votesOpen(0, 1)).toBe(0)
  })
})

describe('a Liar’s Dice verdict', () => {
  it.each([
    [
      'a short bid',
      liars({ bid: { count: 6 }, losers: ['b'] }),
      'Only 5! / 3 fours + 2 wild ones = 5. The bid was 6. / b loses a die',
    ],
    [
      'a last die',
      liars({ bid: { count: 4 }, losers: ['c'] }),
      '5: it’s true! / 3 fours + 2 wild ones = 5. The bid was 4. / c is out!',
    ],
    [
      'a bid on ones',
      liars({ bid: { count: 2, face: 1 }, found: 2 }),
      'Exactly 2! / 2 ones on the table. The bid was 2. / a loses a die',
    ],
    [
      'a wrong exact call',
      liars({ call: 'exact', bid: { count: 2 }, found: 3 }, { palifico: true }),
      '3: too many! / 3 fours on the table. The bid was 2. / a loses a die',
    ],
  ])('gives the sum for %s', (_, view, words) => {
    expect(told(verdictOf(view, view.reveal, t))).toBe(words)
  })

  it.each([
    [{ losers: ['b', 'c'] }, 'All but a lose a die'],
    [{ losers: [], gainers: ['a'] }, 'a wins a die back'],
    [{ losers: [] }, 'a keeps a full cup'],
  ])('rewards a right exact call: %j', (result, words) => {
    const view = liars({ call: 'exact', ...result })
    expect(told(verdictOf(view, view.reveal, t))).toContain(words)
  })
})

describe('a Bash verdict', () => {
  const view: any = {
    seats: [
      { player: 'a', lives: 3 },
      { player: 'b', lives: 1 },
    ],
  }

  it.each([
    {
      hand: [4, 1],
      right: true,
      cost: 1,
      words: 'A bluff! / The roll is 41, short of the claim of 62. / b is out!',
    },
    {
      hand: [1, 1],
      right: false,
      cost: 1,
      words: 'It’s true! / The roll is Bash 1, which beats the claim of 62. / a loses a life',
    },
    {
      hand: [1, 1],
      right: true,
      cost: 1,
      words: 'A bluff! / The roll is Bash 1, not 62. Only the exact score counts. / b is out!',
    },
    {
      hand: [6, 2],
      right: false,
      cost: 2,
      words: 'It’s true! / The roll is 62, just as claimed. / a loses 2 lives',
    },
  ])('sets a throw of $hand against the claim', ({ hand, right, cost, words }) => {
    const reveal: any = {
      hands: { b: hand },
      claim: { player: 'b', score: 62 },
      caller: 'a',
      losers: [right ? 'b' : 'a'],
      right,
      cost,
    }
    expect(told(bashVerdict(view, reveal, t))).toBe(words)
  })
})
