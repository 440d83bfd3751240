import { describe, expect, test } from 'vitest'
import { tierOf } from '#main/engine/table/tiers'
import { bid, challenge, dealt, roll, sit } from '../support/rounds'

const tierAt = (game, { state }, lastBig = null) =>
  tierOf({ game, state, over: false } as any, { lastBig } as any)

/** Ann bids on fours, and Bob ends the round. */
function tierOfBid(hands, count, { rules = {}, call = challenge, lastBig = null } = {}) {
  const table = dealt(hands, rules).play('ann', bid(count, 4)).play('bob', call)
  return tierAt('liars-dice', table, lastBig)
}

/** Fifteen dice, of which this many are fours. */
function withFours(fours: number) {
  const [ann, bob, cy] = '4'.repeat(fours).padEnd(15, '2').match(/.{5}/g)
  return { ann, bob, cy }
}

describe('in Liar’s Dice', () => {
  test.each([
    { fours: 3, tier: 'routine' },
    { fours: 4, tier: 'big' },
    { fours: 5, tier: 'big' },
    { fours: 6, tier: 'routine' },
  ])('a bid of five against $fours on the table is $tier', ({ fours, tier }) => {
    expect(tierOfBid(withFours(fours), 5)).toBe(tier)
  })

  test('a close count among a few dice is routine', () => {
    expect(tierOfBid({ ann: '442', bob: '223' }, 2)).toBe('routine')
  })

  test.each([2, 14])('a long shot is big with %i on the table', (fours) => {
    expect(tierOfBid(withFours(fours), 10)).toBe('big')
  })

  test.each(['444', '222'])('a last die is big whoever loses, against %s', (other) => {
    expect(tierOfBid({ ann: '2', bob: other, cy: '33' }, 2)).toBe('big')
    expect(tierOfBid({ ann: other, bob: '2', cy: '33' }, 2)).toBe('big')
  })

  test('a bystander’s last die is not at stake', () => {
    expect(tierOfBid({ ann: '22', bob: '444', cy: '3' }, 2)).toBe('routine')
  })

  test.each([2, 5])('an exact call is big with %i on the table', (fours) => {
    const exact = { rules: { exact: 'spot-on' }, call: { type: 'exact' } }
    expect(tierOfBid(withFours(fours), 5, exact)).toBe('big')
  })

  test('only a last die makes two big ones running', () => {
    expect(tierOfBid(withFours(5), 5, { lastBig: 0 })).toBe('routine')
    expect(tierOfBid({ ann: '2', bob: '44' }, 1, { lastBig: 0 })).toBe('big')
  })
})

describe.each([
  { dice: [2, 1], claim: 'true' },
  { dice: [3, 1], claim: 'false' },
])('in Bash, with a $claim claim', ({ dice }) => {
  function tierOfClaim(lives, score) {
    const table = sit('bash', lives)
    if (table.view.step === 'answer') table.play('ann', { type: 'clear' })
    table.play('ann', roll, ...dice).play('ann', { type: 'announce', score })
    return tierAt('bash', table.play('bob', challenge))
  }

  test('21 is big, and a likely score is routine', () => {
    expect(tierOfClaim({ ann: 1, bob: 1, cy: 1 }, 21)).toBe('big')
    expect(tierOfClaim({ ann: 1, bob: 1, cy: 1 }, 54)).toBe('routine')
  })

  test('the last hand is big', () => {
    expect(tierOfClaim({ ann: 1, bob: 1 }, 54)).toBe('big')
  })
})
