import type { BrowserContextOptions } from '@playwright/test'
import { PHONE, test as base } from '../support/fixtures'
import { Guest } from '../support/guest'
import { stageViews, type Stage } from '../support/stage'
import { sampleRecord } from '../../support/views/party'

export { expect } from '../support/fixtures'

/** A phone that is shown made-up views, in place of playing its way to them. */
export const test = base.extend<{
  stagePhone(options?: BrowserContextOptions): Promise<{ guest: Guest; stage: Stage }>
}>({
  stagePhone: ({ site, openDevice }, use) =>
    use(async (options) => {
      const page = await openDevice({ ...PHONE, ...options })
      const stage = await stageViews(page, {}, { record: { record: sampleRecord } })
      await page.goto(site.joinUrl)
      return { guest: new Guest(page), stage }
    }),
})
