import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test'
import { startApp, type App } from '#main/app'
import { systemClock } from '#main/clock'
import { assetsIn } from '#main/command-line/app-options'
import { root } from '../../../scripts/lib/programs.js'
import { Client } from '../../support/client'
import { seeded } from '../../support/random'
import { HubProcess } from './hub-process'
import { watchForFaults } from './page-faults'

export { expect }

/** For measuring a layout. */
export const TV: BrowserContextOptions = { viewport: { width: 1920, height: 1080 } }
/** The stage scales, and a small one is drawn faster. */
export const SMALL_TV: BrowserContextOptions = { viewport: { width: 960, height: 540 } }

export const PHONE: BrowserContextOptions = {
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  isMobile: true,
}

export type Hub = App['links'] & { dataDir: string }

interface Fixtures {
  /** The app with its built pages and seeded dice. It runs in this process, which starts it soonest. */
  hub: Hub
  /**
   * A blank page with storage of its own. A page error or an outside request fails the test. Motion
   * is reduced and sound is not played, unless `options` has `reducedMotion: 'no-preference'`.
   */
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
  site: Pick<Hub, 'tvUrl' | 'joinUrl'>
}

export async function withHub<T>(use: (hub: Hub) => Promise<T>) {
  const dataDir = await mkdtemp(join(tmpdir(), 'rattlecup-'))
  const address = { port: 0, host: '127.0.0.1', advertise: 'lan.test' }
  const app = await startApp(
    { ...address, dataDir, assets: assetsIn(root), warn: console.error },
    { clock: systemClock, random: seeded(1), interfaces: () => ({}) },
  )
  try {
    return await use({ ...app.links, dataDir })
  } finally {
    await app.close()
    await rm(dataDir, { recursive: true, force: true })
  }
}

/**
 * Runs in the page. A live audio graph takes a tenth of a core for as long as its page is open, so
 * this one is built in full and never played. Like a live one, it starts after a gesture.
 */
function silenceAudio() {
  let state: AudioContextState = 'suspended'
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44_100)
    }
    get state() {
      return state
    }
    async resume() {
      if (!navigator.userActivation.hasBeenActive) return
      state = 'running'
      this.dispatchEvent(new Event('statechange'))
    }
  } as any
}

/** The page is laid out and pressed as ever, but only a corner is painted until a screenshot asks for more. */
async function skipPainting(page: Page, deviceScaleFactor = 1) {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setDeviceMetricsOverride', {
    ...page.viewportSize(),
    deviceScaleFactor,
    mobile: false,
    viewport: { x: 0, y: 0, width: 16, height: 16, scale: 1 },
  })
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  site: [({}, use) => withHub(use), { scope: 'worker' }],

  hub: ({}, use) => withHub(use),

  openDevice: async ({ browser }, use) => {
    const faults: string[] = []
    const pages: Page[] = []
    await use(async (options) => {
      const context = await browser.newContext({
        locale: 'en-GB',
        reducedMotion: 'reduce',
        ...options,
      })
      if (options.reducedMotion !== 'no-preference') await context.addInitScript(silenceAudio)
      await context.addInitScript(
        `Math.random = ((below) => () => below(2 ** 32) / 2 ** 32)((${seeded})(1))`,
      )
      watchForFaults(context, faults)
      const page = await context.newPage()
      if (!options.isMobile) await skipPainting(page, options.deviceScaleFactor)
      pages.push(page)
      return page
    })
    await Promise.all(pages.map((page) => page.context().close()))
    expect(faults, 'page errors and outside requests').toEqual([])
  },

  openTv: ({ hub, openDevice }, use) =>
    use(async (options) => {
      const page = await openDevice({ ...SMALL_TV, ...options })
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

/** For a test whose `hub` is the built command in a process of its own, which it can kill and start. */
export const hubProcess = {
  async hub({}, use: (hub: HubProcess) => Promise<void>) {
    const hub = new HubProcess()
    await hub.start()
    await use(hub)
    await hub.dispose()
  },
}
