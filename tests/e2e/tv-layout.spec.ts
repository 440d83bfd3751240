import type { Page } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { expect, test, TV } from './support/fixtures'
import { ready } from './support/ready'
import { holdScreens, stageViews, type Stage } from './support/stage'
import { expectFitsEveryTv } from './support/tv-layout'
import { tvScenes } from '../support/views/tv'

/** Its words are the longest. */
const LANGUAGE = 'de'
const HECKLED = ['scored table', 'last hand', 'rings']

/** Runs in the page: for each reaction, whether it is over a bid anywhere in its rise. */
function coverBids(reactions: Element[]) {
  const bids = [...document.querySelectorAll('[data-standing]')].map((it) =>
    it.getBoundingClientRect(),
  )
  return reactions.map((reaction) => {
    const { left, right, top, bottom, height } = reaction.getBoundingClientRect()
    const [high, low] = [top - height / 2, bottom + height / 2]
    return bids.some(
      (bid) => left < bid.right && right > bid.left && high < bid.bottom && low > bid.top,
    )
  })
}

async function expectBidUncovered(tv: Page, stage: Stage, players: number) {
  await expect
    .poll(() => {
      for (let nth = 1; nth <= players; nth++)
        stage.tell({ type: 'reaction', table: 1, player: `p${nth}`, reaction: 'spicy' })
      return tv.locator('[data-reaction]').evaluateAll(coverBids)
    })
    .toEqual(Array(players).fill(false))
}

for (const players of [2, 8, 20]) {
  test(`every TV screen fits ${players} long names`, async ({ site, openDevice }) => {
    const tv = await openDevice(TV)
    const stage = await stageViews(tv)
    await holdScreens(tv)
    await tv.goto(site.tvUrl)

    for (const [name, { show = [], press, sees }] of Object.entries<any>(
      tvScenes(players, LANGUAGE),
    )) {
      await test.step(name, async () => {
        stage.show(...show)
        if (press) await tv.locator(press).first().click()
        await expect(tv.locator(sees).first()).toBeVisible()
        await expect(tv.locator('html')).toHaveAttribute('lang', LANGUAGE)
        await expectFitsEveryTv(tv)
        if (players === 8 || name.startsWith('ring')) await expectAccessible(tv)
        if (HECKLED.includes(name)) await expectBidUncovered(tv, stage, players)
        await expect(tv.locator(sees).first(), 'still on show').toBeVisible()
        if (press) await tv.keyboard.press('Escape')
      })
    }
  })
}

test('the stage is scaled whole to 720p and 4K', async ({ openTv }) => {
  const tv = await openTv(TV)
  await expect(tv.locator('[data-join-qr]')).toBeVisible()
  for (const size of [
    { width: 1280, height: 720 },
    { width: 3840, height: 2160 },
  ]) {
    await tv.setViewportSize(size)
    await expect.poll(() => tv.getByRole('main').boundingBox()).toMatchObject(size)
    await expectFitsEveryTv(tv)
  }
})

test('the rules, sound settings and every step of each how-to-play fit', async ({
  host,
  openTv,
}) => {
  await host.must({ type: 'configure', language: LANGUAGE })
  const tv = await openTv(TV)
  const sheet = tv.getByRole('dialog')

  for (const game of ['liars-dice', 'bash']) {
    await host.must({ type: 'pick', game })
    await tv.getByRole('button', { name: 'So geht’s' }).click()
    for (let step = 1; step <= 6; step++) {
      await expect(sheet.getByRole('img', { name: `Schritt ${step} von 6` })).toBeVisible()
      await expectFitsEveryTv(tv)
      if (step === 6) await expectAccessible(tv)
      await ready(tv.locator(':focus'))
      await tv.keyboard.press('Enter')
    }
    await expect(sheet).toBeHidden()
  }

  for (const level of ['rookie', 'rookie']) await host.must({ type: 'add-bot', level })
  await host.must({
    type: 'start',
    game: 'bash',
    preset: 'mia',
    rules: { ties: true, direction: 'anticlockwise' },
  })
  await host.must({ type: 'pause', on: true })
  await tv.getByRole('button', { name: 'Regeln', exact: true }).click()
  await expect(sheet).toContainText('Doppelte 21')
  await expectFitsEveryTv(tv)
  await expectAccessible(tv)

  await tv.keyboard.press('Escape')
  await tv.keyboard.press('Escape')
  await sheet.getByText('Ton', { exact: true }).click()
  await expect(sheet.getByRole('slider')).toBeVisible()
  await expectFitsEveryTv(tv)
  await expectAccessible(tv)
})
