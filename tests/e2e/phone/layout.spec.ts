import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/axe'
import { layoutFaults, PHONE_LAYOUT } from '../support/layout'
import type { Stage } from '../support/stage'
import { SCREENS } from './screens'
import { expect, test } from './staged'
import { dice, noGame, room } from '../../support/views/phone'

const UPRIGHT = { width: 320, height: 568 }
const ON_ITS_SIDE = { width: 568, height: 320 }
const TABLETS = [
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
]

async function showScreen(page: Page, stage: Stage, name: string) {
  const screen = SCREENS[name]
  const code = name.replace(/\W/g, '')
  // Each is a night of its own, so that the phone reports no change of host between them.
  stage.show(screen.game ?? noGame, { ...(screen.room ?? room()), code, night: code })
  // The address follows the room code, which shows that the views have arrived.
  await page.waitForFunction((end) => location.search.endsWith(`=${end}`), code)
  // Going from one screen's players to the next one's reads as losing a seat.
  const notice = page.locator('.notice + button')
  if (name !== 'removed' && (await notice.isVisible())) await notice.dispatchEvent('click')
  for (const target of screen.taps ?? []) await page.locator(target).dispatchEvent('click')
  await page.locator(screen.shows).first().waitFor()
}

test('every screen fits the smallest phone both ways up, in German, and passes axe', async ({
  stagePhone,
}) => {
  test.slow()
  const { guest, stage } = await stagePhone({ locale: 'de', viewport: UPRIGHT })
  const { page } = guest

  for (const [name, screen] of Object.entries(SCREENS)) {
    await test.step(name, async () => {
      await showScreen(page, stage, name)
      for (const viewport of [ON_ITS_SIDE, UPRIGHT]) {
        await page.setViewportSize(viewport)
        const rules = { ...PHONE_LAYOUT, mayScroll: screen.scrolls }
        await expect
          .poll(() => layoutFaults(page, rules), `${name} at ${viewport.width}`)
          .toEqual([])
      }
      await expectAccessible(page)
      await page.keyboard.press('Escape')
    })
  }
})

test('a tablet’s own layout fits both ways up', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone({ locale: 'de', viewport: TABLETS[0] })
  const { page } = guest
  for (const name of ['lobby', 'next of 20', 'passing the cup', 'verdict of 20']) {
    await showScreen(page, stage, name)
    for (const viewport of TABLETS) {
      await page.setViewportSize(viewport)
      await expect.poll(() => layoutFaults(page, PHONE_LAYOUT), name).toEqual([])
    }
    if (name === 'next of 20') await expectAccessible(page)
  }
})

const ZOOMS = {
  '150%': { viewport: { width: 240, height: 427 }, large: false },
  '200% with large text': { viewport: { width: 180, height: 320 }, large: true },
}
const WIDEST = [
  'lobby of the host',
  'raise',
  'every score',
  'verdict of 20',
  'menu',
  'rules',
  'cup',
]

for (const [zoom, { viewport, large }] of Object.entries(ZOOMS)) {
  test(`a 360 px phone in German wraps or scrolls at ${zoom}`, async ({ stagePhone }) => {
    const { guest, stage } = await stagePhone({ locale: 'de', viewport })
    const { page } = guest
    await page.evaluate((on) => (localStorage['rattlecup.large-text'] = on), large)
    await page.reload()
    for (const name of WIDEST) {
      await showScreen(page, stage, name)
      await expect
        .poll(() => layoutFaults(page, { ...PHONE_LAYOUT, mayScroll: true }), name)
        .toEqual([])
      await page.keyboard.press('Escape')
    }
  })
}

test('large text leaves a whole move on the smallest screen', async ({ stagePhone }) => {
  const { guest, stage } = await stagePhone({ viewport: UPRIGHT })
  stage.show(room(), dice({ bids: [['p2', 4, 5]], view: { round: 2 } }))
  await guest.button('Liar!').waitFor()
  await guest.button('Menu').tap()
  await guest.page.getByRole('switch', { name: 'Large text' }).tap()
  await guest.button('Your turn').tap()
  await expect(guest.cup).toHaveCSS('font-size', '21.25px')
  await expect.poll(() => layoutFaults(guest.page, { minText: 17, minTarget: 44 })).toEqual([])
})
