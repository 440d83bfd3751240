import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { chromium, type Browser } from '@playwright/test'
import { launchOptions } from '../../scripts/lib/chromium.js'
import { reachFirstGame } from '../e2e/support/first-game'
import { HubProcess } from '../e2e/support/hub-process'
import { Client } from '../support/client'
import { median, progress, verdict } from './report'

const SLOWDOWN = 4
const MEGABITS = 1.6
/** A single load varies by a third, so it takes many to settle the median. */
const ROUNDS = 41
const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true }
const BARE_PAGE =
  '<!doctype html><meta name="viewport" content="width=device-width"><label>Name <input autofocus></label>'

/** Resolves to the time at which a frame with a text field has been drawn. Runs before the page's scripts. */
const WATCH_FOR_FIELD = `window.fieldAt = new Promise((resolve) => {
  const drawn = () => setTimeout(() => resolve(performance.now()))
  const look = () => document.querySelector('input')?.offsetWidth ? drawn() : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`

/** The link has no added delay, which both pages would pay alike and so flatter their ratio. */
async function timeToField(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ ...PHONE, locale: 'en-GB' })
  const cdp = await page.context().newCDPSession(page)
  const bytesASecond = (MEGABITS * 1e6) / 8
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  await cdp.send('Network.enable')
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: bytesASecond,
    uploadThroughput: bytesASecond,
  })
  await page.addInitScript(WATCH_FOR_FIELD)
  await page.goto(url)
  const ms: number = await page.evaluate('window.fieldAt')
  await page.close()
  return ms
}

/** Opens the built phone page and a bare one by turns, each with an empty cache. Then plays. */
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
      bares.push(await timeToField(browser, bareUrl))
      pages.push(await timeToField(browser, hub.joinUrl))
      progress('First load', round, ROUNDS)
    }
    const [pageMs, bareMs] = [median(pages), median(bares)]
    const times = `${pageMs.toFixed(0)} ms; a bare page ${bareMs.toFixed(0)} ms`
    console.log(`Join link to name field, slowed ${SLOWDOWN}× at ${MEGABITS} Mbit/s: ${times}`)
    verdict('Time to the name field, against a bare page', pageMs / bareMs, { most: 2 })

    const page = await browser.newPage({ ...PHONE, locale: 'de' })
    const { traffic } = await reachFirstGame(page, hub, await Client.host(hub))
    const kB = (files?: RegExp) => `${(traffic.bytes(files) / 1000).toFixed(1)} kB`
    console.log(`Join link to first game, in German: ${kB()}, of which fonts ${kB(/woff2$/)}`)
  } finally {
    await browser.close()
    bare.close()
    await hub.dispose()
  }
}
