import { doubleTap } from '../support/double-tap'
import { PHONE } from '../support/fixtures'
import { Guest } from '../support/guest'
import { scanQr } from '../support/qr'
import { expect, playToWinner, QUICK, test } from './table'

test('three phones scan the TV, and play both games to a winner', async ({
  host,
  openTv,
  openDevice,
}) => {
  const tv = await openTv({ viewport: { width: 1280, height: 720 }, ...QUICK })
  let link
  await expect(async () => (link = await scanQr(tv))).toPass()
  const guests: Record<string, Guest> = {}
  for (const name of ['Ada', 'Ben', 'Cyd']) {
    const page = await openDevice({ ...PHONE, ...QUICK })
    await page.goto(link)
    expect(await page.evaluate(() => isSecureContext)).toBe(false)
    guests[name] = await new Guest(page).join(name)
  }
  await expect(guests.Ben.page.getByText('Waiting for Ada to start')).toBeVisible()
  await host.must({ type: 'configure', pace: 'instant' })
  await host.must({ type: 'pick', game: 'liars-dice', rules: { dice: 2 } })
  await guests.Ada.page.getByText('2 dice').waitFor()

  for (const start of [/^Start Liar’s Dice/, /^Start Bash/]) {
    await guests.Ada.button(start).tap()
    await host.until(() => host.game?.phase === 'play')
    const winner = await playToWinner(host, (name) => guests[name].takeTurn())

    await expect(tv.getByRole('heading', { name: new RegExp(`${winner} wins`) })).toBeVisible()
    for (const [name, guest] of Object.entries(guests)) {
      await expect(guest.heading(name === winner ? 'You win!' : `${winner} wins!`)).toBeVisible()
      await expect(guest.page.getByRole('listitem')).toHaveCount(3)
    }
  }
  expect(host.room.summary.games).toBe(2)
  await expect(guests.Ada.button(/^Start Liar’s Dice/)).toContainText('2 dice')
})

test('one shared phone plays both games, with no dice on a hand-over', async ({
  host,
  openPhone,
}) => {
  const phone = await new Guest(await openPhone(QUICK)).join('Ada')
  await phone.shareWith('Ben')
  await host.must({ type: 'configure', pace: 'instant' })

  for (const [game, rules] of [
    ['liars-dice', { dice: 1 }],
    ['bash', { lives: 2 }],
  ]) {
    await host.must({ type: 'start', game, rules })
    const winner = await playToWinner(host, async (name) => {
      await expect(phone.heading(`Pass to ${name}`)).toBeVisible()
      await expect(phone.cup.or(phone.unrolledCup)).toHaveCount(0)
      expect(await phone.shownDice()).toEqual([])
      await phone.button(`I’m ${name}`).tap()
      await phone.takeTurn()
    })
    await expect(phone.heading(`${winner} wins!`)).toBeVisible()
  }
})

test('dice stay covered until peeked at, and cover when the page hides', async ({ duel }) => {
  const { ada, adaId, ben } = duel
  await duel.start('liars-dice')
  await ada.unrolledCup.hover()
  const { x, y, width } = await ada.unrolledCup.boundingBox()
  await ada.page.mouse.move(x + 30, y + 60)
  await ada.page.mouse.down()
  await ada.page.mouse.move(x + width + 5, y + 20, { steps: 3 })
  await ada.page.mouse.up()
  await expect(ada.cup).toBeVisible()
  expect(await ada.shownDice()).toEqual([])

  const seen = await ada.peek()
  await expect.poll(() => ada.shownDice()).toEqual([])

  await ada.cup.press('Enter')
  await expect.poll(() => ada.shownDice()).toEqual(seen)
  await ada.setHidden(true)
  expect(await ada.shownDice()).toEqual([])
  await ada.setHidden(false)

  await ada.challenge()
  await ben.until(() => ben.game.phase === 'reveal')
  expect(ben.game.public.reveal.hands[adaId].toSorted()).toEqual(seen)
})

test('a slip or a double tap sends no challenge, and two confirming taps cost one die', async ({
  duel,
  host,
}) => {
  const { ada, ben } = duel
  await host.must({ type: 'configure', pace: 'instant' })
  await duel.start('liars-dice')
  await ada.roll()

  await doubleTap(ada.challengeButton)
  await ada.button('Cancel').tap()
  await expect(ada.button('Liar!')).toBeVisible()
  await ben.sync()
  expect(ben.game.public.round).toBe(1)

  await ada.challengeButton.tap()
  await ada.button(/Tap to challenge/).evaluate((button: HTMLElement) => {
    button.click()
    button.click()
  })
  await expect(ada.button('9 dice in play')).toBeVisible()
  await ben.sync()
  expect(ben.game.public.round).toBe(2)
})

test('those who are out or late vote on the standing bid', async ({ seat, host, openPhone }) => {
  const table = await seat('Ben', 'Cyd')
  await host.must({ type: 'start', game: 'liars-dice' })
  const late = await new Guest(await openPhone(QUICK)).join('Ada')
  await expect(late.page.getByText('You play the next game')).toBeVisible()
  await expect(late.button('Bluff')).toBeDisabled()

  for (const player of table.players) await table.act({ type: 'roll' }, player)
  await table.act({ type: 'bid', count: 10, face: 6 }, table.game.active)
  await late.button('Bluff').tap()
  await expect(late.button('Bluff')).toHaveAttribute('aria-pressed', 'true')
  await table.act({ type: 'challenge' }, table.game.active)
  expect(Object.values(table.game.jury)).toEqual(['bluff'])
})

test('guests dress their cups, tap in seating order and leave', async ({ duel, host }) => {
  const { ada, adaId, ben } = duel
  await ada.button('Change your cup').tap()
  await expect(ada.button('Bullshit!')).toHaveCount(0)
  for (const choice of ['Mint', 'Crown', 'No way!']) await ada.button(choice).tap()
  await expect
    .poll(() => ben.room.players[0].look)
    .toEqual({ colour: 'mint', emblem: 'crown', call: 'no-way' })
  await ada.button('Close').tap()

  await host.must({ type: 'seating', on: true })
  await ben.must({ type: 'tap', player: ben.player })
  await expect(ada.page.getByText('to the left of Ben')).toBeVisible()
  await ada.button('Ada is next').tap()
  await expect.poll(() => ben.room.players.map(({ id }) => id)).toEqual([ben.player, adaId])

  await ada.button('Menu').tap()
  await ada.button('Leave as Ada').tap()
  await ada.button(/give up the seat/).tap()
  await expect(ada.page.getByLabel('What’s your name?')).toBeVisible()
  await expect.poll(() => ben.room.players.length).toBe(1)
})
