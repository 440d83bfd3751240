// Plays part of a night on the built app, and saves the README's pictures in docs/pictures.
import { chromium, type Browser, type Page } from '@playwright/test'
import { Guest } from '../tests/e2e/support/guest'
import { HubProcess } from '../tests/e2e/support/hub-process'
import { settle } from '../tests/e2e/support/layout'
import { Client } from '../tests/support/client'
import { launchOptions } from './lib/chromium.js'
import { ensureBuilt } from './lib/setup.js'

const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true }
const TV = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 0.75 }
const OTHERS = ['Jonas', 'Priya', 'Grandpa Lou', 'Sofía', 'Tobi', 'Wen']

async function open(browser: Browser, device: object, url: string): Promise<Page> {
  const page = await browser.newPage({ ...device, locale: 'en-GB' })
  await page.goto(url)
  return page
}

async function save(page: Page, name: string): Promise<void> {
  await settle(page)
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 80 })
  console.log(`docs/pictures/${name}.jpg`)
}

async function saveSideBySide(browser: Browser, shots: Buffer[], name: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 760 } })
  const frame =
    'width: 375px; border: 10px solid #1c1018; border-radius: 40px; outline: 2px solid #a8672f'
  const images = shots.map(
    (shot) => `<img style="${frame}" src="data:image/png;base64,${shot.toString('base64')}">`,
  )
  await page.setContent(
    `<body style="margin: 0; height: 100vh; display: flex; align-items: center; justify-content: space-evenly; background: #3a1220">${images.join('')}`,
  )
  await save(page, name)
}

/** The others bid round the table until it is the guest's turn. */
async function bidUntilGuest(others: Client): Promise<void> {
  while (others.players.includes(others.game.active)) {
    const { bids } = others.game.public
    const count = Math.max(6, bids.at(-1)?.count ?? 0) + 1
    await others.act(
      { type: 'bid', count, face: [3, 5, 3, 5][bids.length % 4] },
      others.game.active,
    )
  }
}

ensureBuilt()
// The address is only drawn on the TV. The pages themselves are opened on loopback.
const hub = new HubProcess(['--advertise', '192.168.1.20'])
const browser = await chromium.launch(launchOptions())
try {
  await hub.start()
  const host = await Client.host(hub)
  const tv = await open(browser, TV, hub.tvUrl)
  const phone = await open(
    browser,
    { ...PHONE, deviceScaleFactor: 2 },
    new URL(`/?room=${hub.room}`, hub.tvUrl).href,
  )
  // A key press lets the TV be heard, so that it stops asking for one.
  await tv.keyboard.press('Space')
  const maya = await new Guest(phone).join('Maya')
  const others = await Client.phone(hub, ...OTHERS)
  await tv.getByText('Wen').waitFor()
  await save(tv, 'lobby')

  const shots: Buffer[] = []
  const snap = async (): Promise<void> => {
    await settle(phone)
    shots.push(await phone.screenshot())
  }

  // The opener is drawn at random, and the round reads best when the guest comes last.
  do {
    await host.send({ type: 'end' })
    await host.must({ type: 'start', game: 'liars-dice' })
  } while (host.game.active !== others.player)
  await maya.unrolledCup.waitFor()
  await snap()
  await maya.roll()
  await others.sync()
  for (const player of others.players) await others.act({ type: 'roll' }, player)
  await bidUntilGuest(others)

  await maya.heading('Your turn').waitFor()
  await save(tv, 'table')
  await maya.cup.hover()
  await phone.mouse.down()
  await phone.locator('[data-face]').first().waitFor()
  await snap()
  await phone.mouse.up()

  await maya.challenge()
  await tv.locator('[data-beat=call]').waitFor()
  await save(tv, 'face-off')
  await tv.locator('[data-beat=loss]').waitFor()
  await Promise.all([save(tv, 'reveal'), snap()])
  await saveSideBySide(browser, shots, 'phones')
} finally {
  await browser.close()
  await hub.dispose()
}
