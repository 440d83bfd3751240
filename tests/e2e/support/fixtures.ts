import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test'
import { Client } from '../../support/client'
import { HubProcess } from './hub-process'
import { watchForFaults } from './page-faults'

export { expect }

export const TV: BrowserContextOptions = { viewport: { width: 1920, height: 1080 } }

export const PHONE: BrowserContextOptions = {
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  isMobile: true,
}

interface Fixtures {
  /** Extra flags for the hub: `test.use({ hubFlags: ['--demo'] })`. */
  hubFlags: string[]
  hub: HubProcess
  /** A blank page with storage of its own. A page error or an outside request fails the test. */
  openDevice(options: BrowserContextOptions): Promise<Page>
  openTv(options?: BrowserContextOptions): Promise<Page>
  /** Opens the join link, on an insecure origin as on a real network. */
  openPhone(options?: BrowserContextOptions): Promise<Page>
  /** A protocol client with the host key. */
  host: Client
  /** A phone with no page, holding these players. `autoplay` can play for it. */
  seat(...names: string[]): Promise<Client>
}

interface WorkerFixtures {
  /** A hub that only serves its pages, for tests that stage the views. They all share it. */
  site: Pick<HubProcess, 'tvUrl' | 'joinUrl'>
}

async function withHub(flags: string[], use: (hub: HubProcess) => Promise<void>) {
  const hub = new HubProcess(flags)
  await hub.start()
  await use(hub)
  await hub.dispose()
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  site: [({}, use) => withHub([], use), { scope: 'worker' }],

  hubFlags: [[], { option: true }],

  hub: ({ hubFlags }, use) => withHub(hubFlags, use),

  openDevice: async ({ browser }, use) => {
    const faults: string[] = []
    const pages: Page[] = []
    await use(async (options) => {
      const context = await browser.newContext({ locale: 'en-GB', ...options })
      watchForFaults(context, faults)
      const page = await context.newPage()
      pages.push(page)
      return page
    })
    await Promise.all(pages.map((page) => page.context().close()))
    expect(faults, 'page errors and outside requests').toEqual([])
  },

  openTv: ({ hub, openDevice }, use) =>
    use(async (options) => {
      const page = await openDevice({ ...TV, ...options })
      await page.goto(hub.tvUrl)
      return page
    }),

  openPhone: ({ hub, openDevice }, use) =>
    use(async (options) => {
      const page = await openDevice({ ...PHONE, ...options })
      await page.goto(hub.joinUrl)
      return page
    }),

  host: async ({ hub }, use) => use(await Client.host(hub)),

  seat: ({ hub }, use) => use((...names) => Client.phone(hub, ...names)),
})
