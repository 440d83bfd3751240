import type { BrowserContextOptions, Locator } from '@playwright/test'
import { SAVED_GAME } from '../../../src/pocket/saved-game'
import { openLocalHub } from '../../support/pocket'
import { expect, PHONE, test as base } from '../support/fixtures'
import { Guest } from '../support/guest'
import { Site } from './site'

export { expect }

/** Whoever holds a phone with Pocket on it. */
export class Pocket extends Guest {
  get kept() {
    return this.button(/^Works offline/)
  }

  get handOver() {
    return this.heading(/^Pass to /)
  }

  get result() {
    return this.heading(/wins?!$/)
  }

  /** Opens the hub's copy on what was `kept`: its `place`, a `game` from `dealInPocket`, and so on. */
  async openOn({ joinUrl }: { joinUrl: string }, { game, ...kept }: Record<string, any>) {
    const url = new URL('/pocket/?staged', joinUrl).href
    const texts = Object.entries(kept).map(([key, value]) => [key, JSON.stringify(value)])
    if (this.page.url() === 'about:blank') await this.page.goto(new URL('icon-192.png', url).href)
    await this.page.evaluate(
      (entries) => {
        localStorage.clear()
        for (const [key, text] of entries) localStorage[`rattlecup.pocket.${key}`] = text
      },
      game ? [...texts, ['game', game.saved()]] : texts,
    )
    await this.page.goto(url)
    await this.page.locator('.screen').waitFor()
  }

  /** From the home screen. */
  async seat(names: string[], way = 'Pass the phone') {
    await this.button(way).tap()
    for (const name of names) {
      await this.giveName(name)
      await this.button(`Remove ${name}`).waitFor()
    }
  }

  /** Picks a game, with one die or one life each unless it is to be `classic`. */
  async pick(game: string, classic = false) {
    await this.button(game).tap()
    if (classic) return
    await this.button(/^House rules/).tap()
    await this.button('Change single rules').tap()
    await this.button('1').first().tap()
    await this.button('Close').tap()
  }

  /** Where Pocket is kept and a name was typed, starting loads the page afresh. */
  async start({ reloads = false } = {}) {
    const loaded = reloads && this.page.waitForEvent('load')
    await this.button('Start').tap()
    await loaded
  }

  /** Whoever is on turn takes the phone. */
  async take() {
    await this.button(/^I’m /).tap()
  }

  /** The game as its hub would show it, every hand on this phone included. */
  async savedHub() {
    const { hub, game } = openLocalHub(
      await this.page.evaluate((key) => localStorage[key], SAVED_GAME),
    )
    return { players: hub.room.value.players, game: game() }
  }

  /** Plays every turn that falls to a person, to the end of the game. */
  async finish() {
    const take = this.button(/^I’m /)
    const turn = this.heading('Your turn')
    const next = this.button('Next')
    const anyone = this.page.locator('.others > button').first()
    for (let steps = 0; ; steps++) {
      expect(steps, 'the game is going round in circles').toBeLessThan(60)
      await take.or(turn).or(next).or(this.result).or(anyone).first().waitFor()
      if (await this.result.isVisible()) return
      if (await turn.isVisible()) await this.takeTurn()
      else
        for (const button of [take, next, anyone])
          if (await button.isVisible()) {
            await button.tap()
            break
          }
    }
  }
}

interface Fixtures {
  pages: Site
  /** A phone that has yet to open anything. */
  openPocket(options?: BrowserContextOptions): Promise<Pocket>
  /** Loads Pocket once, takes the network and the browser's own cache away, and reloads. */
  keepOffline(pocket: Pocket, ready?: Locator): Promise<void>
}

export const test = base.extend<Fixtures>({
  async pages({}, use) {
    const site = await new Site().start()
    await use(site)
    site.close()
  },

  openPocket: ({ openDevice }, use) =>
    use(async (options) => {
      const page = await openDevice({ ...PHONE, ...options })
      await page.addInitScript(() => {
        // The page's `Math.random` is seeded.
        crypto.getRandomValues = (words: any) => words.fill(Math.random() * 2 ** 32)
      })
      return new Pocket(page)
    }),

  keepOffline: ({ pages }, use) =>
    use(async ({ page, kept }, ready = kept) => {
      await page.goto(pages.url)
      await ready.waitFor()
      pages.reachable = false
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
      await page.context().setOffline(true)
      await page.reload()
    }),
})
