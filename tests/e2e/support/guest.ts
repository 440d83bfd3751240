import { expect, type Page } from '@playwright/test'

/** A guest at a phone, who finds everything by its role and its English name. */
export class Guest {
  constructor(readonly page: Page) {}

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  heading(name: string | RegExp) {
    return this.page.getByRole('heading', { name, exact: true })
  }

  get cup() {
    return this.button('Peek at your dice')
  }

  get unrolledCup() {
    return this.button('Roll the dice')
  }

  get challengeSlider() {
    return this.page.locator('[data-challenge] .track')
  }

  /** The news and questions above the screen. */
  get notices() {
    return this.page.getByRole('complementary')
  }

  token() {
    return this.page.evaluate(() => JSON.parse(localStorage['rattlecup.token']))
  }

  /** As with "Block all cookies". Call it before the page loads. */
  blockStorage() {
    return this.page.addInitScript(() => {
      function refuse() {
        throw new DOMException('Blocked', 'SecurityError')
      }
      for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, { get: refuse })
      Object.defineProperty(document, 'cookie', { get: () => '', set() {} })
    })
  }

  async giveName(name: string) {
    await this.page.getByRole('textbox').fill(name)
    await this.page.getByRole('textbox').press('Enter')
  }

  async join(name: string) {
    await this.giveName(name)
    await expect(this.page.getByRole('textbox')).toBeHidden()
    return this
  }

  async shareWith(name: string) {
    await this.button('Share this phone').tap()
    await this.join(name)
  }

  /** Goes through the browser's real certificate warning. */
  async passWarning() {
    await this.page.locator('#details-button').click()
    await this.page.locator('#proceed-link').click()
  }

  async turnOnShake() {
    await this.button('Turn on shake').tap()
    await this.button('Got it, go on').tap()
    await this.passWarning()
    await expect(this.button('Menu')).toBeVisible()
  }

  /** Tells the page what a browser would when the phone is locked or woken. */
  setHidden(hidden: boolean) {
    return this.page.evaluate((value) => {
      const state = value ? 'hidden' : 'visible'
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  }

  async roll() {
    await this.unrolledCup.tap()
    await expect(this.cup).toBeVisible()
  }

  /** The faces that are in the document now. */
  shownDice() {
    return this.page
      .locator('[data-face]')
      .evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)))
  }

  /** Holds the flap up, and reads the dice. It comes down again by itself. */
  async peek() {
    await this.cup.hover()
    await this.page.mouse.down()
    await expect.poll(() => this.shownDice()).not.toEqual([])
    const dice = await this.shownDice()
    await this.page.mouse.up()
    return dice
  }

  /** The lowest bid or score on offer. */
  async raise() {
    const offers = this.page.getByRole('group', { name: /^Pick a/ })
    await offers.getByRole('button').first().tap()
    await this.button(/^(Bid|Claim) /).tap()
    await expect(offers).toBeHidden()
  }

  /** Drags the challenge's knob over this share of its track, and keeps hold of it. */
  async dragChallenge(share: number) {
    await this.challengeSlider.locator('.knob').hover()
    const { x, y, width, height } = await this.challengeSlider.boundingBox()
    await this.page.mouse.down()
    await this.page.mouse.move(x + 24 + (width - 48) * share, y + height / 2, { steps: 2 })
  }

  async challenge() {
    await this.dragChallenge(1)
    await this.page.mouse.up()
    await expect(this.challengeSlider).toBeHidden()
  }

  /** Challenges if there is anything to challenge, and otherwise opens. */
  async takeTurn() {
    await expect(this.heading('Your turn')).toBeVisible()
    await this.page.getByRole('button', { name: /(still in|in play)$/ }).waitFor()
    const bash = await this.page.getByRole('button', { name: /still in$/ }).isVisible()
    const opening = await this.page.locator('[data-standing]').isHidden()
    if (bash && opening) await this.button('Pick up the dice').tap()
    if (bash ? opening : await this.unrolledCup.isVisible()) await this.roll()
    await (opening ? this.raise() : this.challenge())
  }
}
