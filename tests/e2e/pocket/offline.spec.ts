import { fitSensors } from '../support/motion'
import { expect, test, type Pocket } from './pocket'

type Sensors = Awaited<ReturnType<typeof fitSensors>>

/** Shakes until the cup has come down. */
async function shakeCup(pocket: Pocket, sensors: Sensors) {
  await pocket.unrolledCup.waitFor()
  await sensors.shake(() => pocket.cup.waitFor())
}

test('Liar’s Dice is finished offline, and closing it in mid-game loses nothing', async ({
  openPocket,
  keepOffline,
}) => {
  const pocket = await openPocket()
  const sensors = await fitSensors(pocket.page)
  await keepOffline(pocket)
  await pocket.seat(['Ana', 'Bo'])
  await pocket.pick('Liar’s Dice')
  await pocket.start({ reloads: true })

  // A phone is swung about as it is handed over.
  await pocket.handOver.waitFor()
  await sensors.shake(() => sensors.swings(12))
  await pocket.take()
  await pocket.cup.or(pocket.unrolledCup).waitFor()
  await expect(pocket.page.getByText('Rolled: 0 of 2')).toBeVisible()
  await shakeCup(pocket, sensors)
  const dice = await pocket.peek()

  await pocket.page.reload()
  await pocket.handOver.waitFor()
  expect(await pocket.shownDice()).toEqual([])
  await pocket.take()
  expect(await pocket.peek()).toEqual(dice)
  await pocket.finish()

  await pocket.button('Play again').tap()
  await expect(pocket.handOver).toBeVisible()
})

test('Bash is finished offline, in a language that was chosen offline', async ({
  openPocket,
  keepOffline,
}) => {
  const pocket = await openPocket({ locale: 'de' })
  const sensors = await fitSensors(pocket.page)
  await keepOffline(pocket, pocket.button(/^Geht offline/))
  await pocket.button('Menü').tap()
  await pocket.page.getByLabel('Sprache').selectOption('English')
  await pocket.button('Close').tap()
  await pocket.seat(['Ana', 'Bo'])
  await pocket.pick('Bash')
  await pocket.start({ reloads: true })
  await pocket.take()
  await pocket.button('Pick up the dice').tap()
  await shakeCup(pocket, sensors)
  await pocket.raise()
  await pocket.finish()
  await expect(pocket.result).toHaveText(/^(Ana|Bo) wins!$/)
})

test('Bash’s bare dice are thrown once for each Clear', async ({ openPocket, keepOffline }) => {
  const pocket = await openPocket()
  const { page } = pocket
  const sensors = await fitSensors(page)
  const settled = () => pocket.button('Cover them').waitFor()
  await keepOffline(pocket)
  await pocket.button('Bash').tap()

  const throws = new Set<string>()
  for (let round = 0; round < 3; round++) {
    await expect(pocket.heading('Shake to throw')).toBeVisible()
    expect(await pocket.shownDice()).toEqual([])
    await sensors.shake(settled)
    const [high, low] = await pocket.shownDice()
    expect(high).toBeGreaterThanOrEqual(low)
    await expect(page.getByRole('heading')).toHaveText(
      high === low ? `Bash ${high}` : `${high}${low}`,
    )
    throws.add(`${high}${low}`)
    if (round === 0) {
      // Longer than any throw takes.
      await sensors.shake(() => sensors.swings(45))
      await pocket.unrolledCup.tap({ force: true })
      expect(await pocket.shownDice()).toEqual([high, low])
    }
    await pocket.button('Clear').tap()
  }
  expect(throws.size).toBeGreaterThan(1)

  await pocket.unrolledCup.tap()
  await settled()
  const dice = await pocket.shownDice()
  await page.reload()
  await pocket.heading('Under the cup').waitFor()
  expect(await pocket.shownDice()).toEqual([])
  await pocket.button('Lift the cup').tap()
  expect(await pocket.shownDice()).toEqual(dice)
})

test('the bare cup of Liar’s Dice is shaken, peeked at, shown and emptied', async ({
  openPocket,
  keepOffline,
}) => {
  const pocket = await openPocket()
  const sensors = await fitSensors(pocket.page)
  await keepOffline(pocket)
  await pocket.button('Liar’s Dice').tap()
  for (let fewer = 0; fewer < 3; fewer++) await pocket.button('Fewer').tap()
  for (const left of [2, 1]) {
    await shakeCup(pocket, sensors)
    expect(await pocket.shownDice()).toEqual([])
    const dice = await pocket.peek()
    expect(dice).toHaveLength(left)
    await pocket.page.reload()
    await pocket.button('Show everyone').tap()
    expect(await pocket.shownDice()).toEqual(dice)
    await pocket.button('I lost: drop a die').tap()
  }
  await pocket.button('Play again').tap()
  await expect(pocket.page.getByRole('group', { name: 'Dice' })).toContainText('5')
  await pocket.page.goBack()
  await expect(pocket.button('Pass the phone')).toBeVisible()
})

test('the shark is fetched when it is seated, thinks in a worker, and then plays offline', async ({
  pages,
  openPocket,
  keepOffline,
}) => {
  const pocket = await openPocket()
  const { page } = pocket
  const heard = []
  await page.exposeFunction('hear', (message) => heard.push(message))
  await page.addInitScript(`Worker = class extends Worker {
    constructor(...given) {
      super(...given)
      this.addEventListener('message', ({ data }) => hear(data))
    }
  }`)
  await keepOffline(pocket)
  await pocket.seat(['Ana'])
  await pocket.button('Add a robot').tap()
  await pocket.button('Shark').tap()
  await expect(pocket.notices).toContainText('Until then it plays as a regular')

  pages.reachable = true
  // A reloaded page is cut off without knowing it, and would hear of no change.
  for (const offline of [false, true, false]) await page.context().setOffline(offline)
  await expect.poll(() => heard).toContain('ready')
  await expect(pocket.notices).not.toContainText('regular')

  await keepOffline(pocket, pocket.button('Start'))
  await pocket.pick('Liar’s Dice')
  await pocket.start()
  await pocket.finish()
  expect(heard.filter((it) => it.type === 'bid' || it.type === 'challenge')).not.toEqual([])
})

test('an update waits for the end of the game', async ({ pages, openPocket }) => {
  const pocket = await openPocket()
  const { page } = pocket
  const isWaiting = () =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))
  // A forgotten tab, which last saw the home screen and no game.
  const other = await page.context().newPage()
  await other.goto(pages.url)
  await other.getByText('Works offline').waitFor()
  await page.bringToFront()
  await page.goto(pages.url)
  await other.getByText('open in another tab').waitFor()
  await pocket.seat(['Ana', 'Bo'])
  await pocket.pick('Liar’s Dice')
  await pocket.start({ reloads: true })
  await pocket.take()
  await pocket.takeTurn()

  pages.publish('Second')
  for (const hidden of [true, false]) await pocket.setHidden(hidden)
  await expect.poll(isWaiting).toBe(true)
  await pocket.button('Home').tap()
  await pocket.button('Back to the game').tap()
  await page.reload()
  await pocket.finish()
  await expect(page).toHaveTitle('Rattlecup Pocket')

  await pocket.button('Home').tap()
  await expect(page).toHaveTitle('Second')
  await pocket.button('Pass the phone').tap()
  await expect(pocket.button('Remove Bo')).toBeVisible()
})
