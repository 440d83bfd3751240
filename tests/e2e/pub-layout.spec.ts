import type { Page } from '@playwright/test'
import { scored } from '../support/views/party'
import { roundsViews, sampleBoard } from '../support/views/rounds'
import { samplePlayers } from '../support/views/samples'
import { liarsReveal } from '../support/views/tv-reveal'
import { heldAt } from '../support/views/tv-samples'
import { expectAccessible } from './support/axe'
import { deskUrl, LAPTOP } from './support/desk'
import { expect, test, TV } from './support/fixtures'
import { expectSoundLayout, PHONE_LAYOUT, settle, tvLayout } from './support/layout'
import { BRANDED, stageVenue, turnTo } from './support/stage'

const stage = (page: Page) => stageVenue(page, { board: { board: sampleBoard(BRANDED.venueName) } })

test('the main screen holds a night of 200 long names in German', async ({ site, openDevice }) => {
  const tv = await openDevice({ ...TV, locale: 'de' })
  const { show } = await stage(tv)
  await tv.goto(site.tvUrl)
  async function check(selector: string) {
    await turnTo(tv, selector)
    await test.step(selector, () => expectSoundLayout(tv, tvLayout(tv)))
    await expectAccessible(tv)
  }
  const topics = (...names: string[]) => names.map((name) => `[data-topic=${name}]`)
  const stops = {
    doors: ['.sign-up [role=timer]'],
    opening: ['[data-floor] .rule'],
    playing: ['[data-floor] .ranking'],
    drawn: topics('seating', 'standings', 'teams', 'corrections'),
    break: ['.message', '.slide > img', ...topics('season')],
    held: ['.finalists'],
    final: ['[data-phase=play]'],
    over: topics('champion'),
  }
  const views = roundsViews(200, BRANDED)
  for (const [moment, selectors] of Object.entries(stops)) {
    show(...views[moment])
    for (const selector of selectors) await check(selector)
  }

  const [playing] = roundsViews(200, {
    announcement: 'Letzte Runde an der Bar! '.repeat(6).slice(0, 140),
  }).playing
  const reveal = scored(liarsReveal(samplePlayers(5), heldAt(0.8)))
  show(...views.playing, playing, reveal)
  await check('.outcome')
  const predictions = Object.fromEntries(
    samplePlayers(200)
      .slice(6)
      .map(({ id }, i) => [id, i % 3 ? 'bluff' : 'true']),
  )
  show(...views.over, ...views.final, { ...reveal, predictions, jury: predictions })
  await check('.crowd [data-says]')
})

test('the desk fits a laptop and the smallest phone through a night', async ({
  site,
  openDevice,
}) => {
  const page = await openDevice({ ...LAPTOP, locale: 'de' })
  const { show } = await stage(page)
  const views = roundsViews(60, BRANDED)
  show(...views.planned)
  await page.goto(deskUrl(site))
  const press = (name: string | RegExp) =>
    page.getByRole('button', { name }).first().dispatchEvent('click')

  const sizes = [LAPTOP.viewport, { width: 320, height: 568 }]
  async function check(text: string) {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible()
    for (const size of sizes.reverse()) {
      await page.setViewportSize(size)
      if (size === LAPTOP.viewport) await expectAccessible(page)
      await test.step(text, () => expectSoundLayout(page, { ...PHONE_LAYOUT, mayScroll: true }))
    }
  }

  await check('Proben')
  show(...views.opening)
  await press(/^Tisch 3/)
  await check('Vertretung einsetzen')
  show(...views.held)
  await check('Finale starten')
  show(...views.over)
  await check('WMW3')
  show(...views.drawn)
  await page.getByRole('tab', { name: 'Spieler' }).dispatchEvent('click')
  await press('Alessandro')
  await check('Punkte korrigieren')
  await page.getByRole('tab', { name: 'Lokal' }).dispatchEvent('click')
  await check('Folie 2 entfernen')
})

test('the fullest programme and season board each fit their page', async ({ site, openDevice }) => {
  const page = await openDevice({ ...TV, locale: 'de' })
  const { show } = await stage(page)
  show(...roundsViews(5, BRANDED).planned)
  for (const [sheet, lines] of [
    ['poster', 17],
    ['season', 20],
  ] as const) {
    await page.goto(site.joinUrl.replace('/?', `/print?sheet=${sheet}&`))
    const notice = page.locator('.notice')
    await expect(notice.getByRole('listitem')).toHaveCount(lines)
    await settle(page)
    expect(await notice.evaluate((it) => it.scrollHeight - it.clientHeight), sheet).toBe(0)
    await expectAccessible(page)
  }
})
