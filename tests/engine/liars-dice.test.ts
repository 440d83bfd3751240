import { describe, expect, test } from 'vitest'
import { atLeast, bidOdds } from '#shared/games/liars-dice/odds'
import { bid, challenge, dealt, roll, rollAll, sit } from '../support/rounds'

const exact = { type: 'exact' }
const FULL = { ann: '22334', bob: '45566', cy: '11223' }

describe('classic', () => {
  test.each([
    [bid(1, 2), null],
    [bid(3, 5), null],
    [bid(15, 6), null],
    [bid(2, 1), 'bid-face'],
    [bid(2, 7), 'bid-face'],
    [bid(0, 2), 'bid-count'],
    [bid(-1, 2), 'bid-count'],
    [bid(2.5, 2), 'bid-count'],
    [bid(16, 2), 'bid-count'],
    [challenge, 'nothing-to-challenge'],
    [exact, 'not-in-rules'],
  ])('an opening of %o gets %s', (action, reason) => {
    expect(dealt(FULL).refusal('ann', action)).toBe(reason)
  })

  test.each([
    [3, 5, null],
    [4, 2, null],
    [4, 4, null],
    [2, 5, 'bid-low'],
    [3, 2, 'bid-low'],
    [3, 4, 'bid-low'],
  ])('after three 4s, %i of face %i gets %s', (count, face, reason) => {
    expect(dealt(FULL).play('ann', bid(3, 4)).refusal('bob', bid(count, face))).toBe(reason)
  })

  test('only the player on turn may bid or challenge', () => {
    const table = dealt(FULL).play('ann', bid(1, 2))
    expect(table.refusal('cy', challenge)).toBe('not-your-turn')
    expect(table.refusal('ann', bid(2, 2))).toBe('not-your-turn')
  })

  test('ones count as every face, and a bid that holds costs the challenger', () => {
    const table = dealt({ ann: '31125', bob: '31146' })
      .play('ann', bid(5, 3))
      .play('bob', challenge)
    expect(table.view.reveal).toMatchObject({ found: 6, losers: ['bob'] })
    expect(table.stakes).toEqual({ ann: 5, bob: 5 })
    expect(table.next().stakes).toEqual({ ann: 5, bob: 4 })
    expect(table.active).toBe('bob')
  })

  test('a bid met exactly holds, and one short costs the bidder', () => {
    const loserAt = (count) =>
      dealt({ ann: '33', bob: '45' }).play('ann', bid(count, 3)).play('bob', challenge).view.reveal
        .losers
    expect(loserAt(2)).toEqual(['bob'])
    expect(loserAt(3)).toEqual(['ann'])
  })

  test('when the loser is out, the next player still in opens, and turns skip the empty seat', () => {
    const table = dealt({ ann: '2', bob: '', cy: '45', di: '46' })
    table.play('ann', bid(3, 3)).play('cy', challenge).next()
    expect(table.active).toBe('cy')
    expect(table.refusal('ann', roll)).toBe('not-playing')
  })

  test('the last player in wins', () => {
    const table = dealt({ ann: '2', bob: '3' }).play('ann', bid(2, 6)).play('bob', challenge).next()
    expect(table.active).toBeNull()
    expect(table.stakes).toEqual({ ann: 0, bob: 1 })
  })

  test('a player rolls before acting, but nobody waits for the other cups', () => {
    const table = sit('liars-dice', { ann: 1, bob: 1, cy: 2 })
    expect(table.refusal('ann', bid(1, 2))).toBe('roll-first')
    table
      .play('ann', roll, 2)
      .play('ann', bid(1, 2))
      .play('bob', roll, 3)
      .play('bob', challenge, 5, 6)
    expect(table.view.reveal.hands).toEqual({ ann: [2], bob: [3], cy: [5, 6] })
  })

  test('a second shake changes nothing', () => {
    const table = dealt({ ann: '23', bob: '45' })
    const before = table.state
    expect(table.play('ann', roll, 6, 6).state).toBe(before)
  })

  test("a leaver's seat goes, and the opening passes on from it", () => {
    const table = dealt(FULL).play('ann', bid(9, 6)).play('bob', challenge).next(['bob', 'cy'])
    expect(table.active).toBe('bob')
    expect(table.stakes).toEqual({ bob: 5, cy: 5 })
  })
})

describe('plain ones', () => {
  test('ones are the lowest face and count only as ones', () => {
    const table = dealt({ ann: '12', bob: '13' }, { ones: 'plain' }).play('ann', bid(2, 1))
    expect(table.play('bob', bid(2, 2)).refusal('ann', bid(2, 1))).toBe('bid-low')
    expect(table.play('ann', challenge).view.reveal).toMatchObject({ found: 1, losers: ['bob'] })
  })
})

describe('dudo ones', () => {
  const dudo = () => dealt(FULL, { ones: 'dudo' })

  test('cannot open', () => expect(dudo().refusal('ann', bid(3, 1))).toBe('bid-face'))

  test('nine 4s go to five 1s, and five 1s to six 1s or eleven 2s', () => {
    const table = dudo().play('ann', bid(9, 4))
    expect(table.refusal('bob', bid(4, 1))).toBe('bid-low')
    table.play('bob', bid(5, 1))
    const answers = [bid(5, 1), bid(6, 1), bid(10, 2), bid(11, 2)].map((each) =>
      table.refusal('cy', each),
    )
    expect(answers).toEqual(['bid-low', null, 'bid-low', null])
  })

  test('a bid on ones counts only ones', () => {
    const table = dudo().play('ann', bid(2, 2)).play('bob', bid(3, 1)).play('cy', challenge)
    expect(table.view.reveal.found).toBe(2)
  })
})

describe('palifico', () => {
  const rules = { palifico: true, exact: 'calza' }
  const annDrops = (hands) =>
    dealt(hands, rules).play('ann', bid(3, 6)).play('bob', challenge).next()

  test('the first drop to one die opens a round on any face, fixed, with no wilds or exact calls', () => {
    const table = rollAll(annDrops({ ann: '22', bob: '33', cy: '44' }), {
      ann: '5',
      bob: '11',
      cy: '15',
    })
    expect(table.view.palifico).toBe(true)
    expect(table.active).toBe('ann')
    expect(table.refusal('ann', bid(1, 1))).toBeNull()
    table.play('ann', bid(2, 5))
    expect(table.refusal('bob', bid(3, 6))).toBe('bid-face')
    expect(table.refusal('cy', exact)).toBe('not-in-rules')
    expect(table.play('bob', bid(3, 5)).play('cy', challenge).view.reveal.found).toBe(2)
  })

  test('needs three players still in', () => {
    expect(annDrops({ ann: '22', bob: '33' }).view.palifico).toBe(false)
  })

  test('several at once: the first after the caller opens, and it is spent for all', () => {
    const table = dealt({ ann: '22', bob: '333', cy: '44' }, { palifico: true, exact: 'spot-on' })
    table.play('ann', bid(2, 2)).play('bob', exact).next()
    expect(table.active).toBe('cy')
    expect(table.state.palificoSpent).toEqual(['cy', 'ann'])
  })

  test('a player who wins a die back does not get a second one', () => {
    const table = annDrops({ ann: '22', bob: '3333', cy: '4444' })
    rollAll(table, { ann: '2', bob: '3333', cy: '4444' })
      .play('ann', bid(1, 2))
      .play('bob', challenge)
      .next()
    rollAll(table, { ann: '2', bob: '333', cy: '4444' })
      .play('bob', bid(3, 3))
      .play('ann', exact)
      .next()
    rollAll(table, { ann: '22', bob: '333', cy: '4444' })
      .play('ann', bid(5, 6))
      .play('bob', challenge)
      .next()
    expect(table.stakes.ann).toBe(1)
    expect(table.view.palifico).toBe(false)
  })
})

describe('exact calls', () => {
  const opened = (rule, count, hands = { ann: '22', bob: '34', cy: '56' }, dice = 5) =>
    dealt(hands, { exact: rule, dice }).play('ann', bid(count, 2))

  test('spot-on, right: every other player loses a die, and the caller opens', () => {
    const table = opened('spot-on', 2).play('bob', exact).next()
    expect(table.stakes).toEqual({ ann: 1, bob: 2, cy: 1 })
    expect(table.active).toBe('bob')
  })

  test('spot-on is called on turn only', () => {
    expect(opened('spot-on', 2).refusal('cy', exact)).toBe('not-your-turn')
  })

  test.each(['spot-on', 'calza'])('%s, wrong: the caller loses one and opens', (rule) => {
    const table = opened(rule, 1).play('bob', exact).next()
    expect(table.stakes).toEqual({ ann: 2, bob: 1, cy: 2 })
    expect(table.active).toBe('bob')
  })

  test('calza, right: anyone but the bidder wins a die back, up to the starting number', () => {
    expect(opened('calza', 2).refusal('ann', exact)).toBe('own-bid')
    const table = opened('calza', 2).play('cy', exact).next()
    expect(table.stakes.cy).toBe(3)
    expect(table.active).toBe('cy')
    expect(opened('calza', 2, undefined, 2).play('cy', exact).next().stakes.cy).toBe(2)
  })

  test('calza needs three players still in', () => {
    expect(opened('calza', 2, { ann: '22', bob: '34', cy: '' }).refusal('bob', exact)).toBe(
      'not-in-rules',
    )
  })
})

describe('odds', () => {
  test('the binomial tail', () => {
    expect(atLeast(0, 3, 1 / 3)).toBe(1)
    expect(atLeast(4, 3, 1 / 3)).toBe(0)
    expect(atLeast(2, 3, 1 / 3)).toBeCloseTo(7 / 27, 12)
  })

  test("a bid's odds use the player's own dice and the rules in force", () => {
    const odds = (ones) =>
      bidOdds(dealt({ ann: '14', bob: '66' }, { ones }).view, [1, 4], bid(3, 4))
    expect(odds('wild').holds).toBeCloseTo(5 / 9)
    expect(odds('wild').exact).toBeCloseTo(4 / 9)
    expect(odds('plain').holds).toBeCloseTo(1 / 36)
  })
})
