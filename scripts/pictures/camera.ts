// Opens the pages at the pictures' sizes, and saves what they show.
import type { Browser, Page } from '@playwright/test'
import type { HubProcess } from '../../tests/e2e/support/hub-process'
import { settle } from '../../tests/e2e/support/layout'

const TV = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 0.75 }
const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
}

async function open(browser: Browser, device: object, url: string): Promise<Page> {
  const page = await browser.newPage({ ...device, locale: 'en-GB' })
  await page.goto(url)
  return page
}

export async function openTv(browser: Browser, hub: HubProcess): Promise<Page> {
  const tv = await open(browser, TV, hub.tvUrl)
  // A key press lets the TV be heard, so that it stops asking for one.
  await tv.getByRole('button').first().waitFor({ state: 'attached' })
  await tv.keyboard.press('Space')
  return tv
}

export function openPhone(browser: Browser, hub: HubProcess, path: string): Promise<Page> {
  return open(browser, PHONE, new URL(path, hub.tvUrl).href)
}

export async function save(page: Page, name: string): Promise<void> {
  await settle(page)
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 80 })
  console.log(`docs/pictures/${name}.jpg`)
}

/** A phone's screen, for `saveSideBySide`. */
export async function snap(phone: Page): Promise<Buffer> {
  await settle(phone)
  return phone.screenshot()
}

export async function saveSideBySide(
  browser: Browser,
  shots: Buffer[],
  name: string,
): Promise<void> {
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
