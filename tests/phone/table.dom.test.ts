import { expect, test, vi } from 'vitest'
import { all, find, installClock, press, stagePhone, text, texts, user } from '../support/dom'
import { bash, dice, diceReveal, room, seated } from '../support/views/phone'
import { CUP, peek, shownDice } from './guest'

const bids = [['p4', 3, 4]]
const players = seated(4).map((it, i) => ({ ...it, name: ['Ada', 'Bo', 'Cy', 'Di'][i] }))
const fourFriends = (changes = {}) => room(changes, players)
const moods = () =>
  [...document.querySelectorAll<SVGElement>('main .cup')].map((it) => it.dataset.mood)

test('the band says whose turn it is, and warns whoever is next', async () => {
  const stage = await stagePhone()
  const diIsOut = { seats: [5, 5, 5, 0].map((left, i) => ({ player: `p${i + 1}`, dice: left })) }
  // prettier-ignore
  const moments = [
    [dice(), 'Your turn!', 'yours'],
    [dice({ active: 'p4' }), 'You’re next!', 'next'],
    [dice({ active: 'p3' }), 'Cy’s turn', null],
    [dice({ active: 'p3', view: diIsOut }), 'You’re next!', 'next'],
    [dice({ standIns: ['p1'] }), 'Ada’s turn', null],
  ] as const
  for (const [game, says, tone] of moments) {
    await stage.show(fourFriends(), game)
    expect(text('header h1')).toBe(says)
    expect(document.querySelector('header').className.match(/yours|next/)?.[0] ?? null).toBe(tone)
  }
})

test('a peek lingers for three seconds, in which the same thumb bids', async () => {
  installClock()
  await stagePhone([room(), dice({ bids })])
  await peek()
  await vi.advanceTimersByTimeAsync(1500)
  await user.click(document.querySelector('.key'))
  expect(shownDice()).toHaveLength(5)
  await vi.advanceTimersByTimeAsync(1500)
  expect(shownDice()).toEqual([])
})

test('a peek does not linger on a shared phone', async () => {
  installClock()
  await stagePhone([fourFriends({ yours: ['p1', 'p2'] }), dice({ bids })])
  await press('I’m Ada')
  await peek()
  await vi.advanceTimersByTimeAsync(1500)
  expect(shownDice()).toEqual([])
  expect(all('button', CUP)).toHaveLength(1)
})

test('one tap shows who has bid what, and records only with hints on', async () => {
  const records = { p4: { truths: 5, bluffs: 2 } }
  const stage = await stagePhone([fourFriends(), dice({ bids, records })])
  await press('20 dice in play')
  await find('heading', 'This round')
  expect(all('img', '3 fours')).toHaveLength(2)
  expect(texts('.seats li').at(-1)).toContain('Tonight: 5 true, 2 false')
  await stage.show(fourFriends({ hints: false }), dice({ bids, records: null }))
  expect(text('.seats')).not.toContain('Tonight')
})

test('dudo, calza and palifico are explained where they first appear', async () => {
  const rules = { ones: 'dudo', exact: 'calza' }
  const stage = await stagePhone([room(), dice({ rules, hand: null })])
  expect(text('main')).toMatch(/Dudo: .*Calza: /)
  await stage.show(dice({ rules, bids, active: 'p2' }))
  expect(text('.coach')).toMatch(/^Calza: /)
  await stage.show(dice({ rules, bids }))
  await press('2 ones')
  expect(text('.coach')).toMatch(/^Dudo: /)
  await stage.show(dice({ rules, bids, view: { palifico: true, round: 9 } }))
  expect(text('.coach')).toMatch(/^Palifico: /)
})

test('“Believe it” says what follows, and a double goes by its name', async () => {
  const stage = await stagePhone([room(), bash({ score: 33 })])
  expect(await find('button', 'Believe it')).toHaveAccessibleDescription(
    'Then you roll, and must beat Bash 3.',
  )
  expect(text('.ladder')).toContain('4 scores beat it')
  await stage.show(bash({ score: 33, rules: { ties: true } }))
  expect(await find('button', 'Believe it')).toHaveAccessibleDescription(/match or beat Bash 3/)

  await stage.show(bash({ score: 22, view: { step: 'rolled' }, hand: [3, 3] }))
  await peek()
  await press('Bash 3')
  expect(texts('main .score, main .secret, main .main').join(' ')).not.toMatch(/(\d)\1/)
})

test('no cup’s face tells the result of a reveal before its beat', async () => {
  const stage = await stagePhone([room(), diceReveal(0.7)])
  expect(moods().slice(0, 2)).toEqual(['accuse', 'sweat'])
  await stage.show(diceReveal(0.9))
  expect(moods().slice(0, 2)).toEqual(['busted', 'smug'])
})
