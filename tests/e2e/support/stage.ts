import { expect, type Page } from '@playwright/test'
import { PNG } from 'pngjs'
import { createStage } from '../../support/stage'

export type { Stage } from '../../support/stage'

/** On a busy machine a page would give up on its socket, and reach the hub by the event stream. */
export const keepToSocket = (page: Page) => page.route('**/events*', (route) => route.abort())

/** Puts a stage in place of the hub's socket. Call it before `goto`. */
export async function stageViews(page: Page, welcome: object = {}, answers = {}) {
  const stage = createStage({ ...answers, hello: welcome })
  await keepToSocket(page)
  await page.routeWebSocket('**/ws', (route) =>
    route.onMessage(stage.connect((text) => route.send(text))),
  )
  return stage
}

/** Keeps a screen that would give way after some seconds, however slowly it is checked. Call it before `goto`. */
export async function holdScreens(page: Page) {
  await page.addInitScript(() => {
    const later = window.setTimeout
    window.setTimeout = ((run, delay) => (delay >= 4000 ? 0 : later(run, delay))) as any
  })
}

export const BRANDED = { logo: '/logo', venueName: 'Zum Goldenen Würfelbecher am Marktplatze' }

/** As `stageViews`, with a picture at `/logo`. */
export async function stageVenue(page: Page, answers = {}) {
  const logo = PNG.sync.write(new PNG({ width: 300, height: 100 }))
  await page.route('**/logo', (route) => route.fulfill({ contentType: 'image/png', body: logo }))
  return stageViews(page, {}, answers)
}

/** Turns the pages of a German main screen until this one is on show. */
export async function turnTo(tv: Page, selector: string) {
  await expect(async () => {
    if (!(await tv.locator(selector).first().isVisible()))
      await tv
        .getByRole('button', { name: /Nächste Seite|Rangliste/ })
        .dispatchEvent('click', {}, { timeout: 200 })
    await expect(tv.locator(selector).first()).toBeVisible({ timeout: 1 })
  }).toPass({ intervals: [0], timeout: 20_000 })
}
