import type { BrowserContextOptions } from '@playwright/test'
import { PHONE, test as base } from '../support/fixtures'
import { Guest } from '../support/guest'
import { stageViews, type Stage } from '../support/stage'
import { sampleRecord } from '../../support/views/party'
import { LONG_NAMES } from '../../support/views/samples'

export { expect } from '../support/fixtures'

const circles = {
  team: [],
  group: [{ name: 'Der Stammtisch am Fenster', members: LONG_NAMES.slice(0, 7) }],
}

/** A phone that is shown made-up views, in place of playing its way to them. */
export const test = base.extend<{
  stagePhone(options?: BrowserContextOptions): Promise<{ guest: Guest; stage: Stage }>
}>({
  stagePhone: ({ site, openDevice }, use) =>
    use(async (options) => {
      const page = await openDevice({ ...PHONE, ...options })
      const stage = await stageViews(page, {}, { record: { record: sampleRecord }, circles })
      await page.goto(site.joinUrl)
      return { guest: new Guest(page), stage }
    }),
})
