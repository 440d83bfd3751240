import { Client } from '../../support/client'
import { PHONE } from '../support/fixtures'
import { Guest } from '../support/guest'
import { expect, idOf, QUICK, test } from './table'

const TRUSTING = { ...QUICK, ignoreHTTPSErrors: true }
const overHttps = (url: string) => url.replace('http:', 'https:')

/** A secure page that was typed in loads itself afresh. */
async function joinSecurely(guest: Guest, name: string) {
  const reloaded = guest.page.waitForEvent('load')
  await guest.giveName(name)
  await reloaded
  await guest.heading(`You’re in, ${name}!`).waitFor()
}

test('the QR leads to her seat after shake was turned on and a new night begun', async ({
  hub,
  host,
  openPhone,
}) => {
  const ann = await new Guest(await openPhone(TRUSTING)).join('Ann')
  await ann.button('Turn on shake').tap()
  await ann.button('Got it, go on').tap()
  await ann.page.waitForURL(overHttps(hub.joinUrl))
  await host.must({ type: 'new-night' })
  await ann.button('OK').tap()
  await joinSecurely(ann, 'Ann')

  await ann.page.goto(hub.joinUrl, { waitUntil: 'commit' })
  await expect(ann.heading('You’re in, Ann!')).toBeVisible()
})

test('a seat taken over HTTP is found over HTTPS, under a token that was never overheard', async ({
  hub,
  host,
  openPhone,
}) => {
  const ann = await new Guest(await openPhone(TRUSTING)).join('Ann')
  const overheard = await ann.token()
  const cookies = async () => (await ann.page.context().cookies()).map(({ value }) => value)

  await ann.page.goto(overHttps(hub.joinUrl))
  await expect(ann.heading('You’re in, Ann!')).toBeVisible()
  await expect.poll(cookies).toEqual(['https'])
  expect(await ann.token()).not.toBe(overheard)
  await expect(Client.resume(hub, overheard)).rejects.toThrow(/moved/)

  await ann.page.goto(hub.joinUrl, { waitUntil: 'commit' })
  await expect(ann.heading('You’re in, Ann!')).toBeVisible()
  expect(host.room.players).toMatchObject([{ name: 'Ann', host: true }])
})

test('a seat taken over HTTPS is found when the QR goes back to HTTP', async ({
  hub,
  openDevice,
}) => {
  const ann = new Guest(await openDevice({ ...PHONE, ...TRUSTING }))
  await ann.page.goto(overHttps(hub.joinUrl))
  await joinSecurely(ann, 'Ann')

  await ann.page.goto(hub.joinUrl, { waitUntil: 'commit' })
  await expect(ann.heading('You’re in, Ann!')).toBeVisible()
})

test('with storage blocked a reload keeps the seat, and the link does not give it away', async ({
  hub,
  openDevice,
}) => {
  const ann = new Guest(await openDevice({ ...PHONE, ...QUICK }))
  await ann.blockStorage()
  await ann.page.goto(hub.joinUrl)
  await ann.join('Ann')
  await ann.button('Menu').tap()
  await ann.page.getByLabel('Language').selectOption('Deutsch')
  await ann.page.goBack()

  await ann.page.reload()
  await expect(ann.heading('Du bist dabei, Ann!')).toBeVisible()
  expect(ann.page.url()).toBe(hub.joinUrl)
})

test('her own name, typed just after her phone died, brings the offer of her seat', async ({
  seat,
  openPhone,
}) => {
  const borrowed = new Guest(await openPhone(QUICK))
  const dead = await seat('Ann')
  dead.socket.pause()

  await borrowed.giveName('Ann')
  await expect(borrowed.page.getByText('Checking that name…')).toBeVisible()
  await expect(borrowed.button('That’s me: get my seat back')).toBeVisible()
})

test.describe('with Ann’s phone gone', () => {
  test.beforeEach(async ({ host, seat }) => {
    await (await seat('Ann')).close()
    await host.must({ type: 'pass-host', player: null })
    await host.until(() => !host.room.players[0].online)
  })

  async function askForAnn(guest: Guest) {
    await guest.giveName('Ann')
    await guest.button('That’s me: get my seat back').tap()
    await guest.page.getByText('Waiting for the host to say yes').waitFor()
  }

  test('the form closes when her seat comes to the host’s phone', async ({ host, openPhone }) => {
    const ben = await new Guest(await openPhone(QUICK)).join('Ben')
    await host.must({ type: 'pass-host', player: idOf(host, 'Ben') })
    await ben.button('Share this phone').tap()
    await ben.giveName('Ann')
    await ben.button('That’s me: get my seat back').tap()
    await host.until(() => host.room.reclaims.length)
    await host.must({ type: 'approve', player: idOf(host, 'Ann'), allow: true })

    await expect(ben.heading('You’re all in!')).toBeVisible()
  })

  test('a request shows the number that the host sees, and can be withdrawn after a reload', async ({
    host,
    openPhone,
  }) => {
    const guest = new Guest(await openPhone(QUICK))
    await askForAnn(guest)
    const { request } = await host.until(() => host.room.requests?.[0])
    await guest.page.reload()
    await expect(guest.page.getByText(`Your number: ${request}`)).toBeVisible()

    await guest.button('Cancel').tap()
    await host.until(() => host.room.requests.length === 0)
    await expect(guest.button('Take a seat')).toBeVisible()
    await expect(guest.page.getByRole('alert')).toBeHidden()
  })

  test('joining under another name gives the request up', async ({ host, openPhone }) => {
    const guest = new Guest(await openPhone(QUICK))
    await askForAnn(guest)
    await guest.join('Cleo')

    await host.sync()
    expect(host.room.reclaims).toEqual([])
    await expect(guest.notices).not.toContainText('not handed over')
  })

  test('a request is followed to its end with the form closed', async ({ host, openPhone }) => {
    const ben = await new Guest(await openPhone(QUICK)).join('Ben')
    await ben.button('Share this phone').tap()
    await askForAnn(ben)
    await ben.button('Close').tap()
    await expect(ben.notices).toContainText(/Your number: \d+/)

    await host.must({ type: 'approve', player: idOf(host, 'Ann'), allow: false })
    await expect(ben.notices).toContainText('That seat was not handed over')
  })
})

test('a removed phone that a new code shuts out asks for the code, and stops dialling', async ({
  host,
  openPhone,
}) => {
  const page = await openPhone(QUICK)
  const ann = await new Guest(page).join('Ann')
  await page.clock.install()
  await host.must({ type: 'remove', player: idOf(host, 'Ann') })
  await page.getByText('The host has removed Ann.').waitFor()
  await ann.button('Menu').tap()
  await host.must({ type: 'change-code' })

  await expect(page.getByRole('alert')).toHaveText('The host has changed the room code.')
  await expect(page.getByLabel('Type the room code')).toHaveValue('')
  const dialled = []
  page.on('websocket', (socket) => dialled.push(socket))
  await page.clock.runFor(10_000)
  await ann.setHidden(false)
  await page.getByLabel('Type the room code').fill(host.room.code)
  expect(dialled).toEqual([])

  await ann.button('Next').tap()
  await expect(page.getByLabel('What’s your name?')).toBeVisible()
})

test('a phone drops “removed” when the host puts its player back', async ({ duel, host, seat }) => {
  const { ada, adaId } = duel
  await seat('Cyd')
  await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 4 })
  await host.must({ type: 'remove', player: adaId })
  await ada.page.getByText('The host has removed Ada.').waitFor()

  await host.must({ type: 'reinstate', player: adaId })
  await expect(ada.page.getByRole('main')).toContainText(/Go to\s*Table 1/)
})
