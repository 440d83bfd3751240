import { chromium, type Page } from '@playwright/test'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import { launchOptions } from '../../scripts/lib/chromium.js'
import { HubProcess } from '../e2e/support/hub-process'
import { LONG_NAMES } from '../support/views/samples'
import { Client } from '../support/client'
import { median, progress, quantile, verdict } from './report'

const ROUNDS = 5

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

/** Everyone rolls and bids once, up to a third of the dice, which is the bid that a table calls. */
async function bidRoundTheTable(phone: Client) {
  await phone.until(() => phone.game?.phase === 'play')
  for (const player of phone.players) await phone.act({ type: 'roll' }, player)
  const last = Math.round(diceInPlay(phone.game.public.seats) / 3)
  for (let count = last - phone.players.length + 1; count <= last; count++) {
    await phone.act({ type: 'bid', count, face: 4 }, phone.game.active)
  }
}

/** Whole reveals of 20 players at 1080p, from the call to the lost die, by turns with an empty page. */
export async function benchFrames() {
  const hub = new HubProcess()
  const browser = await chromium.launch(launchOptions())
  try {
    await hub.start()
    const host = await Client.host(hub)
    const phone = await Client.phone(hub, ...LONG_NAMES)
    await host.must({ type: 'configure', pace: 'brisk' })
    await host.must({ type: 'start', game: 'liars-dice' })
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } })

    const runs = { tv: [], empty: [] }
    for (let round = 1; round <= ROUNDS; round++) {
      await page.goto(hub.tvUrl)
      // A key press lets the page be heard, so that its sounds are part of the cost.
      await page.keyboard.press('Space')
      await bidRoundTheTable(phone)
      await page.locator('[data-standing]').waitFor()
      await frameGaps(page, 1000)
      await phone.act({ type: 'challenge' }, phone.game.active)
      const { total } = phone.game.clock
      runs.tv.push(await frameGaps(page, total))

      await page.goto('about:blank')
      await frameGaps(page, 1000)
      runs.empty.push(await frameGaps(page, total))
      progress('reveals', round, ROUNDS)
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
    const ratio = median(runs.tv.map(rate)) / median(runs.empty.map(rate))
    verdict('Frame rate in a 20-player reveal, against an empty page', ratio, { least: 0.9 })
  } finally {
    await browser.close()
    await hub.dispose()
  }
}
