import { dealWithOpener, idOf } from '../../support/deals'
import { PHONE } from '../support/fixtures'
import { Guest } from '../support/guest'
import { fitSensors } from '../support/motion'
import { expect, test } from './duel'

test('a phone goes through the certificate warning, and rolls from real motion', async ({
  hub,
  host,
  seat,
  openDevice,
}) => {
  const page = await openDevice({ ...PHONE, reducedMotion: 'no-preference' })
  const sensors = await fitSensors(page)
  await page.goto(hub.joinUrl)
  const ada = await new Guest(page).join('Ada')
  const adaId = idOf(await seat('Ben'), 'Ada')
  const overheard = await ada.token()

  await test.step('Back from the warning keeps the seat', async () => {
    await ada.button('Turn on shake').tap()
    await expect(page.getByText('Advanced')).toBeVisible()
    await ada.button('Got it, go on').tap()
    await page.locator('#details-button').waitFor()
    await page.goBack()
    await expect(ada.heading('You’re in, Ada!')).toBeVisible()
  })

  await ada.turnOnShake()
  await expect(page.getByText('Shake is on')).toBeVisible()
  expect(page.url()).toBe(hub.joinUrl.replace('http:', 'https:'))
  expect(await ada.token()).not.toBe(overheard)

  await test.step('a shake rattles the TV, and rolls once', async () => {
    await host.must({ type: 'start', game: 'liars-dice' })
    await expect(ada.unrolledCup).toContainText('Shake to roll!')
    const rattled = () => host.frames.some((it) => it.type === 'rattle' && it.player === adaId)
    await sensors.shake(() => host.until(rattled))
    await expect(ada.cup).toBeVisible()
    const dice = await ada.peek()
    await sensors.shake(() => sensors.swings(10))
    expect(await ada.peek()).toEqual(dice)
  })

  await test.step('scanning the QR again leads to the same seat', async () => {
    await page.goto(hub.joinUrl, { waitUntil: 'commit' })
    await expect(ada.cup).toBeVisible()
    expect(page.url()).toMatch(/^https:/)
    expect(host.room.players).toHaveLength(2)
  })

  await test.step('in Bash only a shake after picking up the dice rolls', async () => {
    await host.must({ type: 'end' })
    await dealWithOpener(host, adaId, 'bash')
    await ada.button('Pick up the dice').waitFor()
    await sensors.shake(() => sensors.swings(10))
    await ada.button('Pick up the dice').tap()
    await expect(ada.unrolledCup).toBeVisible()
    expect(host.game.public.step).toBe('cleared')
    // The dice settle even for a guest who never stops.
    await sensors.shake(() => host.until(() => host.game.public.step === 'rolled'))
  })
})

test('a secure page that was typed in is loaded afresh, and a hand-over rolls nothing', async ({
  hub,
  host,
  openDevice,
}) => {
  const page = await openDevice({ ...PHONE, ignoreHTTPSErrors: true })
  const sensors = await fitSensors(page)
  await page.goto(hub.joinUrl.replace('http:', 'https:'))
  const phone = new Guest(page)
  for (const name of ['Ada', 'Ben']) {
    if (name === 'Ben') await phone.button('Share this phone').tap()
    await page.evaluate(() => (window.typedIn = true))
    await phone.giveName(name)
    await page.waitForFunction(() => !window.typedIn)
    await expect(page.getByText('Shake is on')).toBeVisible()
  }

  await host.must({ type: 'start', game: 'liars-dice' })
  await phone.heading(/^Pass to/).waitFor()
  await sensors.shake(() => sensors.swings(10))
  await phone.button(/^I’m/).tap()
  await expect(phone.unrolledCup).toContainText('Shake to roll!')
  await expect(page.locator('.scene.ready')).toBeVisible()
  expect(host.game.public.rolled).toEqual([])
  expect(host.frames.filter(({ type }) => type === 'rattle')).toEqual([])
})

test('with no sensor and no storage, a secure page keeps its seat and rolls by touch', async ({
  hub,
  host,
  seat,
  openDevice,
}) => {
  const page = await openDevice({ ...PHONE, ignoreHTTPSErrors: true })
  const ada = new Guest(page)
  await ada.blockStorage()
  await page.goto(hub.joinUrl.replace('http:', 'https:'))
  await page.evaluate(() => (window.typedIn = true))
  await ada.giveName('Ada')
  await page.waitForFunction(() => !window.typedIn)

  await ada.button('Turn on shake').tap()
  await expect(page.getByText('so tap the cup to roll')).toBeVisible()
  await seat('Ben')
  await host.must({ type: 'start', game: 'liars-dice' })
  await ada.roll()
})
