import { expect, type Page, type Request } from '@playwright/test'
import { installProbe, type Probe } from './crawl-probe'
import { doubleTapAt } from './double-tap'
import { keepToSocket } from './stage'

declare const probe: Probe

/** No control lies deeper than this many presses. */
const DEPTH = 6

/** What the crawlers have found between them, by the names that the probe gives controls. */
export class Findings {
  readonly tapped = new Set<string>()
  /** Controls that could not be found again. They are tapped only if they turn up. */
  readonly lost = new Set<string>()
  /** Each second tap that reached a control. */
  readonly faults: string[] = []
  /** For each control, those whose press has brought it up. */
  readonly openers = new Map<string, Set<string>>()
}

interface Hooks {
  /** The page has no socket to wait for. */
  hubless?: boolean
  /** Told the words of each control that the crawler means to press. */
  pressing?(words: string): void
  /** Runs after each double tap. */
  tapped?(): Promise<void>
}

/** Explores a page, and double-taps each control that no crawler has yet. */
export class Crawler {
  private readonly downloads = new Set<Request>()
  private shown: string[] = []
  private seen = new Set<string>()

  constructor(
    private readonly page: Page,
    private readonly findings: Findings,
    private readonly hooks: Hooks = {},
  ) {}

  async open(url: string, playerNames: string[]) {
    const { page, downloads } = this
    page.on('request', (request) => downloads.add(request))
    page.on('requestfinished', (request) => downloads.delete(request))
    page.on('requestfailed', (request) => downloads.delete(request))
    page.on('filechooser', () => {})
    await page.addInitScript(installProbe, playerNames)
    await keepToSocket(page)
    await page.goto(url)
    // A browser stays where it is when a link answers 204.
    await page.route('**', (route) =>
      route.request().isNavigationRequest() ? route.fulfill({ status: 204 }) : route.fallback(),
    )
    if (!this.hooks.hubless) await page.waitForFunction(() => probe.greeted())
  }

  /**
   * `stage` puts the hub where the scene begins, and is called again whenever the way is lost.
   * `door` names a button to look behind, with each of its tabs, even if it has been tapped before.
   * Staging is slow, so after `restarts` times only what can still be reached is tapped.
   */
  async crawl(stage: () => Promise<unknown>, door?: string, restarts = 8) {
    const { tapped, lost } = this.findings
    const restart = async () => {
      await this.closeSheets()
      await stage()
      if (!this.hooks.hubless) await this.page.evaluate(() => probe.send({ type: 'ping' }))
      await this.look()
    }
    await restart()
    this.seen = new Set(this.shown)
    if (door) await this.lookBehind(door)
    await this.lookAtTabs()

    const tried = new Set<string>()
    const isNew = (name: string) => !tapped.has(name) && !tried.has(name)
    for (;;) {
      const name =
        this.shown.find(isNew) ?? [...this.seen].findLast((it) => isNew(it) && !lost.has(it))
      if (!name) return
      tried.add(name)
      if (await this.doubleTap(name)) continue
      if (restarts-- <= 0) continue
      await restart()
      if (!(await this.doubleTap(name))) lost.add(name)
    }
  }

  /** Notes the controls on show, and which of them `opener` has just brought up. */
  private async look(opener?: string) {
    const { openers } = this.findings
    const before = this.shown
    do this.shown = await this.page.evaluate(() => probe.controls())
    while (this.downloads.size > 0)
    for (const name of this.shown) {
      this.seen.add(name)
      if (opener && !before.includes(name))
        openers.set(name, (openers.get(name) ?? new Set<string>()).add(opener))
    }
  }

  private async press(name: string) {
    const words = await this.page.evaluate((it) => probe.press(it), name)
    this.hooks.pressing?.(words ?? '')
    await this.look(name)
  }

  private async lookBehind(door: string) {
    const button = this.page.getByRole('button', { name: door, exact: true })
    const name = await button.evaluate((it) => probe.nameOf(it))
    await this.look()
    await button.click()
    await this.page.getByRole('tab').first().waitFor()
    await this.look(name)
  }

  private async lookAtTabs() {
    const tabs = this.page.getByRole('tab')
    for (const tab of await tabs.evaluateAll((all) => all.map(probe.nameOf).reverse()))
      await this.press(tab)
  }

  private async closeSheets() {
    const sheets = this.page.locator('.sheet, [role="dialog"], [role="alertdialog"]')
    while ((await sheets.count()) > 0) await this.page.keyboard.press('Escape')
  }

  /** Presses the nearest opener that is on show, until the control itself is. */
  private async walkTo(name: string) {
    const pressed = new Set<string>()
    while (!this.shown.includes(name) && pressed.size < DEPTH) {
      const ways = new Set([name])
      for (const way of ways) this.findings.openers.get(way)?.forEach((it) => ways.add(it))
      const step = [...ways].find((it) => this.shown.includes(it) && !pressed.has(it))
      if (!step) break
      pressed.add(step)
      await this.press(step)
    }
  }

  private async doubleTap(name: string) {
    await this.walkTo(name)
    const aim = await this.page.evaluate((it) => probe.aim(it), name)
    if (!aim) return false
    this.findings.tapped.add(name)
    this.hooks.pressing?.(aim.words)
    await doubleTapAt(this.page, aim.point, () => this.look(name))
    const { first, second, gap } = await this.page.evaluate(() => probe.outcome())
    await this.hooks.tapped?.()
    await this.look(name)
    if (first !== name) {
      this.findings.tapped.delete(name)
      return false
    }
    expect(Math.abs(gap - 175), 'the taps are 150 to 200 ms apart').toBeLessThanOrEqual(25)
    if (second) this.findings.faults.push(`"${name}" also worked "${second}"`)
    return true
  }
}
