import type { Locator } from '@playwright/test'
import { PNG } from 'pngjs'
import { PHONE } from '../support/fixtures'
import { expect, test } from './staged'
import { dice, room } from '../../support/views/phone'

test('Back closes a sheet, and leaves the game only when none is open', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  const { page } = guest
  stage.show(room(), dice({ active: 'p2' }))
  await guest.button('Menu').tap()
  await guest.button('How to play').tap()
  await page.goBack()
  await expect(guest.cup).toBeVisible()

  for (const sheet of ['Menu', '20 dice in play']) {
    await guest.button(sheet).tap()
    await guest.button('Close').tap()
  }
  await page.evaluate(() => history.back())
  await expect(page).toHaveURL('about:blank')
})

/** How much of a part of the screen is dark, away from its edges. */
async function darkShare(part: Locator) {
  const { data, width, height } = PNG.sync.read(await part.screenshot())
  let dark = 0
  for (let y = 4; y < height - 4; y++)
    for (let x = 4; x < width - 4; x++) if (data[(y * width + x) * 4 + 1] < 100) dark++
  return dark / ((width - 8) * (height - 8))
}

test('forced dark mode with light preferred leaves pips and labels readable', async ({
  stagePhone,
}) => {
  const { guest, stage } = await stagePhone({ colorScheme: 'light' })
  const cdp = await guest.page.context().newCDPSession(guest.page)
  await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true })
  await cdp.send('Emulation.setEmulatedMedia', {
    features: [{ name: 'prefers-color-scheme', value: 'light' }],
  })
  await guest.page.reload()
  stage.show(room(), dice())
  await guest.button('4 fives').tap()

  await guest.cup.press('Enter')
  const pips = await darkShare(guest.page.locator('[data-face="6"] .die'))
  expect(pips).toBeGreaterThan(0.15)
  expect(pips).toBeLessThan(0.4)
  // The browser has made the label light, so its ground must be dark.
  expect(await darkShare(guest.button('Bid 4 fives'))).toBeGreaterThan(0.5)
})

test('plain HTTP is kept lit by a muted video as large as the screen', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone()
  stage.show(room())
  const video = guest.page.locator('video')
  const state = () =>
    video.evaluate((it: HTMLVideoElement) => ({
      playing: !it.paused && it.videoWidth > 0,
      muted: it.muted,
      size: { width: it.offsetWidth, height: it.offsetHeight },
    }))
  const lit = { playing: true, muted: true, size: PHONE.viewport }
  await expect.poll(state).toEqual(lit)

  await video.evaluate((it: HTMLVideoElement) => it.pause())
  await guest.setHidden(false)
  await expect.poll(state).toEqual(lit)
})
