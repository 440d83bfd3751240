import { Client } from '../../support/client'
import { dealWithOpener, idOf } from '../../support/deals'
import { expectAccessible } from '../support/axe'
import { hubProcess, PHONE } from '../support/fixtures'
import { Guest } from '../support/guest'
import { expect, test } from './duel'

const crashTest = test.extend(hubProcess)

crashTest(
  'a reload, a second tab and a killed hub all keep the seat and dice',
  async ({ duel, hub }) => {
    const { ada } = duel
    await duel.start('liars-dice')
    await ada.roll()
    const dice = await ada.peek()

    await ada.page.reload()
    expect(await ada.peek()).toEqual(dice)

    const tab = new Guest(await ada.page.context().newPage())
    await tab.page.goto(hub.joinUrl)
    await expect(ada.page.getByText('open in another tab')).toBeVisible()
    expect(await tab.peek()).toEqual(dice)
    await ada.page.bringToFront()
    await ada.button('Play here instead').tap()
    await expect(tab.page.getByText('open in another tab')).toBeVisible()
    await tab.page.close()
    await ada.cup.waitFor()

    await hub.kill()
    await expect(ada.page.getByText('Reconnecting')).toBeVisible()
    await hub.start()
    await expect(ada.page.getByText('Reconnecting')).toBeHidden()
    expect(await ada.peek()).toEqual(dice)
    await ada.raise()
    expect((await Client.host(hub)).game.public.bids).toHaveLength(2)
  },
)

test('a phone that wakes with a dead socket comes back, and sends no stale move', async ({
  hub,
  host,
  seat,
  openDevice,
}) => {
  const page = await openDevice(PHONE)
  const sockets = []
  await page.routeWebSocket('**/ws', (phone) => {
    const socket = { dead: false, swallowed: [] }
    const server = phone.connectToServer()
    phone.onMessage((text) => (socket.dead ? socket.swallowed.push(text) : server.send(text)))
    server.onMessage((text) => socket.dead || phone.send(text))
    sockets.push(socket)
  })
  await page.goto(hub.joinUrl)
  const ada = await new Guest(page).join('Ada')
  await dealWithOpener(host, idOf(await seat('Ben'), 'Ada'), 'liars-dice')
  await ada.roll()
  const dice = await ada.peek()

  const asleep = sockets.at(-1)
  asleep.dead = true
  await ada.button('2 sixes').tap()
  await ada.button('Bid 2 sixes').tap()
  await expect.poll(() => asleep.swallowed.join()).toContain('"bid"')
  await ada.setHidden(true)
  await ada.setHidden(false)

  await expect.poll(() => sockets.at(-1)).not.toBe(asleep)
  await expect(page.getByText('Reconnecting')).toBeHidden()
  expect(await ada.peek()).toEqual(dice)
  await ada.raise()
  await host.sync()
  expect(host.game.public.bids).toMatchObject([{ count: 2, face: 2 }])
})

for (const scheme of ['http', 'https']) {
  test(`with WebSockets failing, a round is played over ${scheme} events`, async ({
    hub,
    host,
    seat,
    openDevice,
  }) => {
    const page = await openDevice({ ...PHONE, ignoreHTTPSErrors: true })
    // The hub has no socket at this path, so the browser's own connection fails.
    await page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(`${url}-blocked`)
        }
      }
    })
    const posted = []
    page.on('request', (request) => posted.push(request.postDataJSON()?.action?.type))
    await page.goto(hub.joinUrl.replace('http', scheme))
    const ada = new Guest(page)
    const reloaded = scheme === 'https' && page.waitForEvent('load')
    await ada.giveName('Ada')
    await reloaded
    await ada.heading('You’re in, Ada!').waitFor()
    const ben = await seat('Ben')
    await host.must({ type: 'configure', pace: 'instant' })
    await dealWithOpener(host, idOf(ben, 'Ada'), 'liars-dice')

    await ada.takeTurn()
    await ben.act({ type: 'roll' })
    await ben.act({ type: 'challenge' })
    await expect(ada.button('9 dice in play')).toBeVisible()
    expect(posted.filter(Boolean)).toEqual(['roll', 'bid'])
  })
}

test('a borrowed phone reclaims a seat once the host agrees', async ({ duel, host, openPhone }) => {
  const { ada, ben } = duel
  await duel.start('liars-dice')
  const borrowed = new Guest(await openPhone())
  await borrowed.giveName(' ben ')
  await expect(borrowed.page.getByRole('alert')).toHaveText(/Someone here has that name/)

  await ben.close()
  await host.until(() => !host.room.players[1].online)
  for (const allow of [false, true]) {
    await borrowed.giveName('Ben')
    await borrowed.button('That’s me: get my seat back').tap()
    await expect(borrowed.page.getByText('Waiting for the host')).toBeVisible()
    if (allow) await ada.page.getByRole('complementary').getByRole('button').last().tap()
    else await host.must({ type: 'approve', player: ben.player, allow })
    if (!allow) await expect(borrowed.page.getByRole('alert')).toHaveText(/not handed over/)
  }

  await expect(borrowed.page.getByText('A robot is finishing this round')).toBeVisible()
  await expect(borrowed.cup).toHaveCount(0)
  await ada.takeTurn()
  await host.until(() => host.game.phase === 'reveal')
  await host.must({ type: 'skip' })
  await expect(borrowed.unrolledCup).toBeVisible()
})

test('a typed address asks for the room code, and a new night for the name', async ({
  hub,
  host,
  openDevice,
}) => {
  const page = await openDevice(PHONE)
  const guest = new Guest(page)
  await page.goto(new URL(hub.joinUrl).origin)
  const code = page.getByLabel('Type the room code')
  await code.fill('0000')
  await guest.button('Next').tap()
  await expect(page.getByRole('alert')).toHaveText(/not the room code/)
  await expectAccessible(page)
  await code.fill(` ${hub.room.toLowerCase()}`)
  await guest.button('Next').tap()

  await page.getByLabel('What’s your name?').fill('<b>Zoë</b>')
  await guest.button('Take a seat').tap()
  await expect(guest.heading('You’re in, <b>Zoë</b>!')).toBeVisible()

  await host.must({ type: 'new-night' })
  await expect(page.getByRole('alert')).toHaveText(/A new night has begun/)
  await guest.button('OK').tap()
  await guest.join('Zoë')
})

test('host controls opened while the Wi-Fi is down arrive whole once it is back', async ({
  openPhone,
}) => {
  const page = await openPhone()
  const ada = await new Guest(page).join('Ada')
  const missing = new Set<string>()
  page.on('requestfailed', (request) => missing.add(request.url()))
  page.on('requestfinished', (request) => missing.delete(request.url()))
  await page.route('**/assets/*.{js,css}', (route) => route.abort())
  await ada.button('Host controls').tap()
  await expect.poll(() => [...missing].some((url) => url.endsWith('.css'))).toBe(true)
  await page.unrouteAll({ behavior: 'wait' })

  await expect(page.getByRole('tab', { name: 'Players' })).toBeVisible()
  await expect.poll(() => [...missing]).toEqual([])
})
