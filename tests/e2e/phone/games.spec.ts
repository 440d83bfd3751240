import { playToWinner } from '../../support/deals'
import { doubleTap } from '../support/double-tap'
import { hubProcess, PHONE } from '../support/fixtures'
import { Guest } from '../support/guest'
import { scanQr } from '../support/qr'
import { expect, test } from './duel'

const shipped = test.extend(hubProcess)

shipped(
  'three phones scan the TV, and play both games to a winner',
  async ({ host, openTv, openDevice }) => {
    const tv = await openTv()
    let link
    await expect(async () => (link = await scanQr(tv))).toPass()
    const guests: Record<string, Guest> = {}
    for (const name of ['Ada', 'Ben', 'Cyd']) {
      const page = await openDevice(PHONE)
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
  },
)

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
  await ada.cup.hover()
  await ada.page.mouse.down()
  await expect.poll(() => ada.shownDice()).toEqual(seen)
  await ada.setHidden(true)
  expect(await ada.shownDice()).toEqual([])
  await ada.setHidden(false)
  await ada.page.mouse.up()

  await ada.challenge()
  await ben.until(() => ben.game.phase === 'reveal')
  expect(ben.game.public.reveal.hands[adaId].toSorted()).toEqual(seen)
})

test('no tap or short drag sends a challenge, and one slide costs one die', async ({
  duel,
  host,
}) => {
  const { ada, ben } = duel
  await host.must({ type: 'configure', pace: 'instant' })
  await duel.start('liars-dice')
  await ada.roll()

  await doubleTap(ada.challengeSlider.locator('.knob'))
  await ada.challengeSlider.tap()
  await ada.dragChallenge(0.7)
  await ada.page.mouse.up()
  await ben.sync()
  expect(ben.game.public.round).toBe(1)

  await ada.challenge()
  await expect(ada.button('9 dice in play')).toBeVisible()
  await ben.sync()
  expect(ben.game.public.round).toBe(2)
})
