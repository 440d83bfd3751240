import { expect, test } from 'vitest'
import { REVEAL_BEATS } from '#shared/pace'
import { LIFTS } from '#ui/games/bash/game'
import {
  bash,
  bashReveal,
  dice,
  diceReveal,
  finished,
  room,
  seated,
  summaryOf,
} from '../support/views/phone'
import { all, find, findText, press, stagePhone, text, textOf, texts, user } from '../support/dom'
import { CUP, peek, shownDice } from './guest'

const offers = () =>
  [
    ...document.querySelectorAll('.controls button:not(:disabled)'),
    ...document.querySelectorAll('.calls button'),
  ]
    .filter((it) => !it.closest('.ballot, .reactions'))
    .map((it) => it.getAttribute('aria-label') ?? textOf(it))
    .join(', ')

const fours = (count) => [['p4', count, 4]]
const twoLeft = { seats: [5, 0, 0, 5].map((left, i) => ({ player: `p${i + 1}`, dice: left })) }
const rolled = { view: { step: 'rolled' }, hand: [6, 2] }
const mia = { pass: true, double21: true }
const dudo = { ones: 'dudo' }

// prettier-ignore
const CHOICES = [
  ['an opening', dice(), '4 twos, 4 threes, 4 fours, 4 fives, 4 sixes'],
  ['a raise', dice({ bids: fours(3) }), '4 twos, 4 threes, 4 fours, 3 fives, 3 sixes, Liar!'],
  ['the top bid', dice({ bids: [['p4', 20, 6]] }), 'Liar!'],
  ['another’s turn', dice({ bids: fours(3), active: 'p2' }), ''],
  ['plain ones', dice({ bids: fours(19), rules: { ones: 'plain' } }), '20 ones, 20 twos, 20 threes, 20 fours, 19 fives, 19 sixes, Liar!'],
  ['a dudo opening', dice({ rules: dudo }), '4 twos, 4 threes, 4 fours, 4 fives, 4 sixes'],
  ['dudo, to ones', dice({ bids: fours(9), rules: dudo }), '5 ones, 10 twos, 10 threes, 10 fours, 9 fives, 9 sixes, Liar!'],
  ['dudo, from ones', dice({ bids: [['p4', 5, 1]], rules: dudo }), '6 ones, 11 twos, 11 threes, 11 fours, 11 fives, 11 sixes, Liar!'],
  ['palifico', dice({ bids: fours(2), rules: { exact: 'calza' }, view: { palifico: true } }), '3 fours, Liar!'],
  ['spot-on', dice({ bids: fours(20), rules: { exact: 'spot-on' } }), '20 fives, 20 sixes, Liar!, Spot on!'],
  ['spot-on, off turn', dice({ bids: fours(3), rules: { exact: 'spot-on' }, active: 'p2' }), ''],
  ['calza, off turn', dice({ bids: fours(3), rules: { exact: 'calza' }, active: 'p2' }), 'Calza!'],
  ['calza, on one’s own bid', dice({ bids: [['p1', 3, 4]], rules: { exact: 'calza' }, active: 'p2' }), ''],
  ['calza, with two left', dice({ bids: fours(10), rules: { exact: 'calza' }, view: twoLeft }), '10 fives, 10 sixes, Liar!'],
  ['a Bash opening', bash({ rules: mia }), 'Pick up the dice'],
  ['a claim', bash({ score: 54 }), 'Believe it, Liar!'],
  ['passing', bash({ score: 54, rules: mia }), 'Pass the cup unseen, Believe it, Liar!'],
  ['21', bash({ score: 21, rules: mia }), 'Liar!'],
  ['double 21', bash({ score: 21, rules: mia, lives: 2 }), 'Liar!, Give up'],
  ['claiming', bash({ score: 55, ...rolled }), 'Bash 6, 21'],
  ['ties', bash({ score: 55, rules: { ties: true }, ...rolled }), 'Bash 5, Bash 6, 21'],
] as const

test('only legal choices are offered, under every house rule', async () => {
  const stage = await stagePhone()
  for (const [situation, game, offered] of CHOICES) {
    await stage.show(room(), game)
    expect(offers(), situation).toBe(offered)
  }
})

test('each choice sends its own move', async () => {
  const stage = await stagePhone()
  // prettier-ignore
  const moves = [
    [dice({ bids: fours(3) }), ['3 sixes', 'One more', 'Bid 4 sixes'], { type: 'bid', count: 4, face: 6 }],
    [dice({ bids: fours(3), rules: { exact: 'calza' }, active: 'p2' }), ['Calza!', /exactly 3 fours/], { type: 'exact' }],
    [bash({ score: 21, rules: mia, lives: 2 }), ['Give up', /pay one life/], { type: 'give-up' }],
    [bash({ score: 54, rules: mia }), ['Pass the cup unseen', '62', 'Pass as 62'], { type: 'pass', score: 62 }],
  ] as const
  for (const [turn, [game, taps, action]] of moves.entries()) {
    await stage.show(room(), { ...game, turn })
    for (const name of taps) await press(name)
    await expect
      .poll(() => stage.commands.at(-1))
      .toEqual({ type: 'act', player: 'p1', turn, action })
  }
})

test('with the cup down, a good hand and a bad one make the same page', async () => {
  const stage = await stagePhone()
  const pageWith = async (game) => {
    await stage.show(room(), { ...game, paused: true })
    expect(all('button', CUP)).toEqual([])
    await stage.show(game)
    expect(await find('button', CUP)).toBeVisible()
    return (await find('main')).innerHTML.replace(/v-\d+/g, '')
  }
  const throwing = (...hand) => pageWith(bash({ ...rolled, score: 55, hand }))
  const holding = (...hand) => pageWith(dice({ bids: fours(9), hand }))
  expect(await throwing(2, 1)).toBe(await throwing(3, 1))
  expect(await holding(4, 4, 4, 1, 1)).toBe(await holding(2, 2, 3, 5, 6))
})

test('hints are asked for, lie under the cup, and can be forbidden', async () => {
  const stage = await stagePhone([room(), dice({ bids: fours(9) })])
  const cup = () => find('button', CUP)
  async function liftCup() {
    ;(await cup()).focus()
    await user.keyboard('{Enter}')
  }
  await liftCup()
  expect(shownDice()).toHaveLength(5)
  expect(await cup()).not.toHaveTextContent('%')

  await press('Menu')
  await press(/^Show the odds/, 'switch')
  await press('Your turn')
  expect(await cup()).not.toHaveTextContent('%')
  await liftCup()
  // Three of the hand match, so six of the fifteen unseen dice must.
  expect(await cup()).toHaveTextContent('9 fours: 38% (expect 8)')
  await stage.show(room({ hints: false }))
  expect(await cup()).not.toHaveTextContent('%')

  await stage.show(room(), bash({ score: 65 }))
  expect(await findText('rolling enough: 22%')).toBeVisible()
})

test('a reveal keeps to the TV’s beats, and tells the result at the last', async () => {
  const stage = await stagePhone()
  const { count, loss } = REVEAL_BEATS
  const MOMENT = 0.01
  const reveals = [
    {
      reveal: diceReveal,
      steps: [
        { share: count - MOMENT, lifted: 0 },
        { share: count + MOMENT, lifted: 1 },
        { share: loss - MOMENT, lifted: 4 },
      ],
      result: /8 fours \+ 4 wild ones = 12.*loses a die/,
    },
    {
      reveal: bashReveal,
      steps: [
        { share: LIFTS[0] - MOMENT, lifted: 0 },
        { share: LIFTS[0] + MOMENT, lifted: 1 },
        { share: loss - MOMENT, lifted: 2 },
      ],
      result: /The roll is 62, short of.*is out/,
    },
  ]
  for (const { reveal, steps, result } of reveals) {
    await stage.show(room(), dice())
    await find('button', CUP)
    for (const { share, lifted } of steps) {
      await stage.show(reveal(share))
      expect(await find('heading', /Liar!/)).toBeVisible()
      expect(texts('[data-lifted]')).toHaveLength(lifted)
      expect(text('#app')).not.toMatch(/loses|is out|true|bluff/i)
    }
    await stage.show(reveal(loss + MOMENT))
    expect(text('main')).toMatch(result)
    await expect.poll(() => text('[data-voice]')).toMatch(result)
  }
})

test('a shared phone serves two tables, and a call out of turn', async () => {
  const players = seated(6).map((it, i) => ({ ...it, name: 'ABCDEF'[i], table: i < 4 ? 1 : 2 }))
  const seats = ['p5', 'p6'].map((player) => ({ player, dice: 5 }))
  const second = { table: 2, view: { seats }, private: { p5: { hand: [2, 2, 2, 2, 2] } } }
  const first = dice({ bids: fours(3), rules: { exact: 'calza' }, active: 'p2' })
  const stage = await stagePhone([
    room({ yours: ['p1', 'p5'] }, players),
    first,
    dice({ ...second, active: 'p6' }),
  ])

  expect(await find('heading', 'Who has the phone?')).toBeVisible()
  await press('A')
  expect(await find('button', 'Calza!')).toBeVisible()

  await stage.show(dice({ ...second, active: 'p5' }))
  expect(all('button', CUP)).toEqual([])
  await press('I’m E')
  expect(await peek()).toEqual([2, 2, 2, 2, 2])
  await press('Pass it on')
  await press(/^A ?Table 1$/)
  expect(await find('button', 'Calza!')).toBeVisible()
})

test('each juror on a shared phone sees how their vote went, and a score', async () => {
  const players = seated(6).map((it, i) => ({ ...it, name: 'ABCDEF'[i] }))
  const summary = summaryOf(
    { player: 'p1', name: 'A', place: 2, games: 1, points: 2 },
    { player: 'p5', name: 'E', votes: 3, rightVotes: 2 },
  )
  const jury = { p5: 'true', p6: 'bluff' }
  const stage = await stagePhone([
    room({ yours: ['p1', 'p5', 'p6'], summary }, players),
    diceReveal(0.9, 4, { jury }),
  ])
  await expect.poll(() => text('main')).toMatch(/E voted right!\s*F voted wrong/)

  await stage.show(finished())
  expect(text('main')).toMatch(/A: 0 wins · 2 points\s*E: jury 2 of 3/)
})
