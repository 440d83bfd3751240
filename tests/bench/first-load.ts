import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { chromium, type Browser } from '@playwright/test'
import { launchOptions } from '../../scripts/lib/chromium.js'
import { HubProcess } from '../e2e/support/hub-process'
import { recordTraffic } from '../e2e/support/traffic'

const SLOWDOWN = 4
const BARE_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><input>'

/** Resolves to the time of the first frame with a text field in it. Runs before the page's scripts. */
const WATCH_FOR_FIELD = `window.fieldAt = new Promise((resolve) => {
  const look = () => document.querySelector('input') ? resolve(performance.now()) : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`

export interface FirstLoad {
  /** Median milliseconds from opening the join link to a usable name field. */
  pageMs: number
  /** The same for a page that holds a text field and nothing else. */
  bareMs: number
  /** Over the wire, fonts aside. */
  bytes: number
  fontBytes: number
}

async function visit(browser: Browser, url: string) {
  const viewport = { width: 375, height: 667 }
  const page = await browser.newPage({ viewport, isMobile: true, locale: 'en-GB' })
  const traffic = await recordTraffic(page)
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  await page.addInitScript(WATCH_FOR_FIELD)
  await page.goto(url)
  const ms: number = await page.evaluate('window.fieldAt')
  await page.waitForLoadState('networkidle')
  await page.close()
  return { ms, bytes: traffic.bytes(), fontBytes: traffic.fontBytes() }
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Opens the built phone page and a bare one by turns, each with an empty cache and a slowed CPU. */
export async function measureFirstLoad(
  rounds = 7,
  progress: (done: number, of: number) => void = () => {},
): Promise<FirstLoad> {
  const hub = new HubProcess()
  const bare = createServer((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(BARE_PAGE),
  )
  const browser = await chromium.launch(launchOptions())
  try {
    await hub.start()
    await once(bare.listen(0, '127.0.0.1'), 'listening')
    const bareUrl = `http://lan.test:${(bare.address() as AddressInfo).port}/`
    const [pages, bares] = [[], []]
    for (let round = 1; round <= rounds; round++) {
      bares.push(await visit(browser, bareUrl))
      pages.push(await visit(browser, hub.joinUrl))
      progress(round, rounds)
    }
    const { bytes, fontBytes } = pages[0]
    const [pageMs, bareMs] = [pages, bares].map((visits) => median(visits.map(({ ms }) => ms)))
    return { pageMs, bareMs, bytes, fontBytes }
  } finally {
    await browser.close()
    bare.close()
    await hub.dispose()
  }
}
