import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import { launchOptions } from '../../scripts/lib/chromium.js'
import { HubProcess } from '../e2e/support/hub-process'
import { LONG_NAMES } from '../support/views/samples'
import { Client } from '../support/client'
import { median, progress, quantile, verdict } from './report'

const ROUNDS = 5
/** A phone reports a shake three times a second. */
const RATTLES = { times: 9, everyMs: 333 }
/** Faster than people bid, so that the ring is turning for much of the time. */
const BIDS = { times: 4, everyMs: 2000 }

/** The gaps between the frames of the next `ms` milliseconds. A string, so that it reaches the page as written. */
const frameGaps = (page: Page, ms: number): Promise<number[]> =>
  page.evaluate(`new Promise((resolve) => {
    const times = []
    const frame = (now) => {
      times.push(now)
      if (now - times[0] < ${ms}) requestAnimationFrame(frame)
      else resolve(times.slice(1).map((time, i) => time - times[i]))
    }
    requestAnimationFrame(frame)
  })`)

const rate = (gaps: number[]) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)

/** The gaps between frames while something is done again and again. */
async function gapsDuring(page: Page, { times, everyMs }, act: () => Promise<unknown>) {
  const gaps = frameGaps(page, times * everyMs)
  for (let done = 0; done < times; done++) await Promise.all([act(), sleep(everyMs)])
  return gaps
}

/** Everyone rattles, rolls and bids once, up to a third of the dice, which is the bid that a table calls. */
async function playRound(page: Page, host: Client, phones: Client[]) {
  await host.until(() => host.game?.phase === 'play')
  await frameGaps(page, 1000)
  const seated = phones.filter(({ player }) =>
    host.game.public.seats.some((seat) => seat.player === player && seat.dice > 0),
  )
  const rattling = await gapsDuring(page, RATTLES, () =>
    Promise.all(seated.map((phone) => phone.must({ type: 'rattle', player: phone.player }))),
  )
  for (const phone of seated) await phone.act({ type: 'roll' })

  async function move(action: object) {
    await host.sync()
    const phone = phones.find(({ player }) => player === host.game.active)
    await phone.sync()
    await phone.act(action)
    return phone
  }
  let count = Math.round(diceInPlay(host.game.public.seats) / 3) - seated.length
  const bid = () => move({ type: 'bid', count: ++count, face: 4 })
  for (let early = BIDS.times; early < seated.length; early++) await bid()
  await frameGaps(page, 1500)
  const bidding = await gapsDuring(page, BIDS, bid)

  const challenger = await move({ type: 'challenge' })
  return { rattling, bidding, reveal: await frameGaps(page, challenger.game.clock.total) }
}

/** Whole rounds of 20 players at 1080p, by turns with an empty page. */
export async function benchFrames() {
  const hub = new HubProcess()
  const browser = await chromium.launch(launchOptions())
  try {
    await hub.start()
    const host = await Client.host(hub)
    const phones = []
    for (const name of LONG_NAMES) phones.push(await Client.phone(hub, name))
    await host.must({ type: 'configure', pace: 'brisk' })
    await host.must({ type: 'start', game: 'liars-dice' })
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } })

    const runs = { rattling: [], bidding: [], reveal: [], empty: [] }
    for (let round = 1; round <= ROUNDS; round++) {
      await page.goto(hub.tvUrl)
      await page.locator('[data-prompt]').waitFor()
      // A key press lets the page be heard, so that its sounds are part of the cost.
      await page.keyboard.press('Space')
      const played = await playRound(page, host, phones)
      for (const [scene, gaps] of Object.entries(played)) runs[scene].push(gaps)

      await page.goto('about:blank')
      await frameGaps(page, 1000)
      runs.empty.push(await frameGaps(page, 4000))
      progress('rounds', round, ROUNDS)
    }

    const rows = Object.entries(runs).map(([name, each]) => [
      name,
      {
        'frames a second': +median(each.map(rate)).toFixed(1),
        'median ms': +median(each.flat()).toFixed(1),
        '99th percentile ms': +quantile(each.flat(), 0.99).toFixed(1),
      },
    ])
    console.table(Object.fromEntries(rows))
    for (const scene of ['rattling', 'bidding', 'reveal']) {
      const ratio = median(runs[scene].map(rate)) / median(runs.empty.map(rate))
      verdict(`Frame rate with 20 cups (${scene}), against an empty page`, ratio, { least: 0.9 })
    }
  } finally {
    await browser.close()
    await hub.dispose()
  }
}
