import { settledHtml } from '../support/ready'
import { expect, test } from './staged'
import { bash, bashReveal, dice, diceReveal, finished, room, seated, summaryOf } from './views'

const offersOn = (page) => () =>
  page
    .locator('.controls button:enabled')
    .evaluateAll((buttons) => buttons.map((it) => it.ariaLabel ?? it.textContent.trim()).join(', '))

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
  ['spot-on', dice({ bids: fours(20), rules: { exact: 'spot-on' } }), '20 fives, 20 sixes, Spot on!, Liar!'],
  ['spot-on, off turn', dice({ bids: fours(3), rules: { exact: 'spot-on' }, active: 'p2' }), ''],
  ['calza, off turn', dice({ bids: fours(3), rules: { exact: 'calza' }, active: 'p2' }), 'Calza!'],
  ['calza, on one’s own bid', dice({ bids: [['p1', 3, 4]], rules: { exact: 'calza' }, active: 'p2' }), ''],
  ['calza, with two left', dice({ bids: fours(10), rules: { exact: 'calza' }, view: twoLeft }), '10 fives, 10 sixes, Liar!'],
  ['a Bash opening', bash({ rules: mia }), 'Clear the dice'],
  ['a claim', bash({ score: 54 }), 'Believe it · Clear, Liar!'],
  ['passing', bash({ score: 54, rules: mia }), 'Believe it · Clear, Pass the cup unseen, Liar!'],
  ['Twenty-one', bash({ score: 21, rules: mia }), 'Liar!'],
  ['double 21', bash({ score: 21, rules: mia, lives: 2 }), 'Give up, Liar!'],
  ['announcing', bash({ score: 55, ...rolled }), 'Bash 6, Twenty-one'],
  ['ties', bash({ score: 55, rules: { ties: true }, ...rolled }), 'Bash 5, Bash 6, Twenty-one'],
] as const

test('only legal choices are offered, under every house rule', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  for (const [situation, game, offered] of CHOICES) {
    stage.show(room(), game)
    await expect.poll(offersOn(guest.page), situation).toBe(offered)
  }
})

test('each choice sends its own move', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  // prettier-ignore
  const moves = [
    [dice({ bids: fours(3) }), ['3 sixes', 'One more', 'Bid 4 sixes'], { type: 'bid', count: 4, face: 6 }],
    [dice({ bids: fours(3), rules: { exact: 'calza' }, active: 'p2' }), ['Calza!', /exactly 3 fours/], { type: 'exact' }],
    [bash({ score: 21, rules: mia, lives: 2 }), ['Give up', /pay one life/], { type: 'give-up' }],
    [bash({ score: 54, rules: mia }), ['Pass the cup unseen', '62', 'Pass as 62'], { type: 'pass', score: 62 }],
  ] as const
  for (const [turn, [game, taps, action]] of moves.entries()) {
    stage.show(room(), { ...game, turn })
    for (const name of taps) await guest.button(name).tap()
    await expect
      .poll(() => stage.commands.at(-1))
      .toEqual({ type: 'act', player: 'p1', turn, action })
  }
})

test('with the cup down, a good hand and a bad one make the same page', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  const pageWith = async (game) => {
    stage.show(room(), { ...game, paused: true })
    await expect(guest.cup).toBeHidden()
    stage.show(game)
    await expect(guest.cup).toBeVisible()
    const html = await settledHtml(guest.page.locator('main'))
    return html.replace(/v-\d+|font-size: [\d.]+px/g, '')
  }
  for (const [good, bad] of [
    [
      [2, 1],
      [3, 1],
    ].map((hand) => bash({ ...rolled, score: 55, hand })),
    [
      [4, 4, 4, 1, 1],
      [2, 2, 3, 5, 6],
    ].map((hand) => dice({ bids: fours(9), hand })),
  ]) {
    expect(await pageWith(good)).toBe(await pageWith(bad))
  }
})

test('hints are asked for, lie under the cup, and can be forbidden', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  stage.show(room(), dice({ bids: fours(9) }))
  await guest.cup.press('Enter')
  await expect.poll(() => guest.shownDice()).toHaveLength(5)
  await expect(guest.cup).not.toContainText('%')

  await guest.button('Menu').tap()
  await guest.page.getByRole('switch', { name: 'Show the odds' }).tap()
  await guest.button('Your turn').tap()
  await expect(guest.cup).not.toContainText('%')
  await guest.cup.press('Enter')
  // Three of the hand match, so six of the fifteen unseen dice must.
  await expect(guest.cup).toContainText('9 fours: 38% (expect 8)')
  stage.show(room({ hints: false }))
  await expect(guest.cup).not.toContainText('%')

  stage.show(room(), bash({ score: 65 }))
  await expect(guest.page.getByText('throwing enough: 22%')).toBeVisible()
})

test('a reveal keeps to the TV’s beats, and tells the result at the last', async ({
  stagePhone,
}) => {
  const { guest, stage } = await stagePhone()
  const { page } = guest
  const lifted = page.locator('[data-lifted]')
  for (const [reveal, steps, result] of [
    [
      diceReveal,
      [
        [0.1, 0],
        [0.2, 1],
        [0.77, 4],
      ],
      /8 fours \+ 4 wild ones = 12.*loses a die/s,
    ],
    [
      bashReveal,
      [
        [0.2, 0],
        [0.3, 1],
        [0.77, 2],
      ],
      /The throw is 62, short of.*is out/s,
    ],
  ] as const) {
    stage.show(room(), dice())
    await guest.cup.waitFor()
    for (const [share, cups] of steps) {
      stage.show(reveal(share))
      await expect(guest.heading(/Liar!/)).toBeVisible()
      await expect(lifted).toHaveCount(cups)
      await expect(page.locator('#app')).not.toContainText(/loses|is out|true|bluff/i)
    }
    stage.show(reveal(0.79))
    await expect(page.locator('main')).toContainText(result)
    await expect(page.locator('[data-voice]')).toContainText(result)
  }
})

test('a shared phone serves two tables, and a call out of turn', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  const players = seated(6).map((it, i) => ({ ...it, name: 'ABCDEF'[i], table: i < 4 ? 1 : 2 }))
  const seats = ['p5', 'p6'].map((player) => ({ player, dice: 5 }))
  const second = { table: 2, view: { seats }, private: { p5: { hand: [2, 2, 2, 2, 2] } } }
  const first = dice({ bids: fours(3), rules: { exact: 'calza' }, active: 'p2' })
  stage.show(room({ yours: ['p1', 'p5'] }, players), first, dice({ ...second, active: 'p6' }))

  await expect(guest.heading('Who has the phone?')).toBeVisible()
  await guest.button('A').tap()
  await expect(guest.button('Calza!')).toBeVisible()

  stage.show(dice({ ...second, active: 'p5' }))
  await expect(guest.cup).toBeHidden()
  await guest.button('I’m E').tap()
  expect(await guest.peek()).toEqual([2, 2, 2, 2, 2])
  await guest.button('Pass it on').tap()
  await guest.button('A Table 1').tap()
  await expect(guest.button('Calza!')).toBeVisible()
})

test('each juror on a shared phone sees how their vote went, and a score', async ({
  stagePhone,
}) => {
  const { guest, stage } = await stagePhone()
  const main = guest.page.getByRole('main')
  const players = seated(6).map((it, i) => ({ ...it, name: 'ABCDEF'[i] }))
  const summary = summaryOf(
    { player: 'p1', name: 'A', place: 2, games: 1, points: 2 },
    { player: 'p5', name: 'E', votes: 3, rightVotes: 2 },
  )
  const jury = { p5: 'true', p6: 'bluff' }
  stage.show(room({ yours: ['p1', 'p5', 'p6'], summary }, players), diceReveal(0.9, 4, { jury }))
  await expect(main).toContainText(/E voted right!\s*F voted wrong/)

  stage.show(finished())
  await expect(main).toContainText(/A: 0 wins · 2 points\s*E: jury 2 of 3/)
})
