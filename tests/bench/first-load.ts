import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { chromium, type Browser } from '@playwright/test'
import { launchOptions } from '../../scripts/lib/chromium.js'
import { HubProcess } from '../e2e/support/hub-process'
import { recordTraffic } from '../e2e/support/traffic'
import { median, progress } from './report'

const SLOWDOWN = 4
const ROUNDS = 7
const BARE_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><input>'

/** Resolves to the time of the first frame with a text field in it. Runs before the page's scripts. */
const WATCH_FOR_FIELD = `window.fieldAt = new Promise((resolve) => {
  const look = () => document.querySelector('input') ? resolve(performance.now()) : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`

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

/** Opens the built phone page and a bare one by turns, each with an empty cache and a slowed CPU. */
export async function benchFirstLoad() {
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
    for (let round = 1; round <= ROUNDS; round++) {
      bares.push(await visit(browser, bareUrl))
      pages.push(await visit(browser, hub.joinUrl))
      progress('First load', round, ROUNDS)
    }
    const { bytes, fontBytes } = pages[0]
    const [pageMs, bareMs] = [pages, bares].map((visits) => median(visits.map(({ ms }) => ms)))
    const times = `${pageMs.toFixed(0)} ms; a bare page ${bareMs.toFixed(0)} ms`
    console.log(
      `Join link to name field, processor slowed ${SLOWDOWN}×: ${times}: ${(pageMs / bareMs).toFixed(2)}×`,
    )
    console.log(
      `First load: ${(bytes / 1000).toFixed(1)} kB, and ${(fontBytes / 1000).toFixed(1)} kB of fonts`,
    )
  } finally {
    await browser.close()
    bare.close()
    await hub.dispose()
  }
}
