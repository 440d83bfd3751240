import type { Page } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { deskUrl, LAPTOP } from './support/desk'
import { expect, PHONE, test, TV } from './support/fixtures'
import { expectSoundLayout, PHONE_LAYOUT, settle, tvLayout } from './support/layout'
import { sampleDesk, samplePlayers } from '../support/views/samples'
import { BRANDED, stageVenue, stageViews, turnTo } from './support/stage'
import { liarsReveal } from '../support/views/tv-reveal'
import { heldAt } from '../support/views/tv-samples'
import { venueViews } from '../support/views/venue'

const GERMAN_TV = { ...TV, locale: 'de' }
const DESK_SIZES = [LAPTOP.viewport, { width: 820, height: 1180 }, { width: 320, height: 568 }]

const ANNOUNCEMENT = 'Letzte Runde an der Bar in zehn Minuten! '.repeat(4).slice(0, 140)

const people = samplePlayers(40).map(({ id, name }, i) => ({
  ...{ person: id, name, place: i + 1, points: 120 - i },
  ...{ nights: 12, titles: 1, games: 3, wins: 2 },
}))
const night = { id: 'n1', startedAt: 0, kind: 'knockout', season: 's1', place: 2, points: 7 }
const LEAGUE = {
  league: {
    league: {
      seasons: [{ id: 's1', name: BRANDED.venueName, startedAt: 0 }],
      season: 's1',
      standings: people,
      teams: people.slice(0, 9),
      nights: [{ ...night, finished: true, games: 30, guests: 200, winners: [people[5].name] }],
    },
  },
  'league-night': { results: people },
  person: { person: { ...people[5], nights: [night, { ...night, id: 'n2', kind: 'casual' }] } },
  'console-link': { url: `https://192.168.1.20:7777/console#ticket=${'x'.repeat(32)}` },
}

const stage = (page: Page) => stageVenue(page, LEAGUE)

/** Walks the main screen through a night, and stops at every kind of page. */
async function tour(tv: Page, show, views, check: () => Promise<void>) {
  async function stopAt(selector: string) {
    await turnTo(tv, selector)
    await test.step(selector, check)
  }
  const stops = {
    signUp: ['.sign-up'],
    seating: ['.directory, .roster.seating'],
    playing: ['.tile.playing, .roster.playing', '.bracket', '.standings'],
    break: ['.frame:has([role=timer]) .through', '.bracket'],
    held: ['.frame:not(:has([role=timer])) :is(.directory, .roster.seating)'],
    final: ['[data-phase=play]'],
    over: ['.champion', '.standings'],
  }
  for (const [moment, selectors] of Object.entries(stops)) {
    // The room, and the games of the first page of tables.
    show(...views[moment].slice(0, 26))
    for (const selector of selectors) await stopAt(selector)
  }
}

test('the main screen holds 200 long names in German', async ({ site, openDevice }) => {
  const tv = await openDevice(GERMAN_TV)
  const { show } = await stage(tv)
  await tv.goto(site.tvUrl)
  await tour(tv, show, venueViews(200, 8, BRANDED), async () => {
    await expectSoundLayout(tv, tvLayout(tv))
    await expectAccessible(tv)
  })
})

test('40 and 500 players, at tables of any size, fit beside the longest announcement', async ({
  site,
  openDevice,
}) => {
  const tv = await openDevice(GERMAN_TV)
  const { show } = await stage(tv)
  await tv.goto(site.tvUrl)
  for (const [players, tableSize] of [
    [40, 10],
    [500, 20],
    [500, 2],
  ]) {
    const views = venueViews(players, tableSize, { ...BRANDED, announcement: ANNOUNCEMENT })
    await test.step(`${players} at tables of ${tableSize}`, () =>
      tour(tv, show, views, () => expectSoundLayout(tv, tvLayout(tv))))
  }
})

test('a few tables, a cutaway and a table’s winner are sound and accessible', async ({
  site,
  openDevice,
}) => {
  const tv = await openDevice(GERMAN_TV)
  const { show } = await stage(tv)
  await tv.goto(site.tvUrl)
  async function check(selector: string) {
    await expect(tv.locator(selector).first()).toBeVisible()
    await expectSoundLayout(tv, tvLayout(tv))
    await expectAccessible(tv)
  }
  const views = venueViews(12, 4, BRANDED)
  show(...views.seating)
  await check('.roster.seating')
  show(...views.playing)
  await check('.roster.playing')

  const [room] = views.playing
  const matchPoint = liarsReveal(samplePlayers(2), heldAt(0), { dice: 1 })
  show(matchPoint)
  await check('[data-phase=reveal]')
  for (const announcement of ['Letzte Runde!', '酒'.repeat(30), '酒'.repeat(140)]) {
    show({ ...room, announcement })
    const strip = tv.locator('[data-phase=reveal]').getByText(announcement)
    await expect(strip).toBeVisible()
    await expectSoundLayout(tv, tvLayout(tv))
    expect(await strip.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0)
  }
  show(room, { ...matchPoint, phase: 'over', winner: 'p1', clock: null })
  await check('.cutaway h1:has-text("gewinnt")')
})

test('every page of the desk fits a laptop, a tablet and a phone', async ({ site, openDevice }) => {
  const page = await openDevice({ ...LAPTOP, locale: 'de' })
  const { show } = await stage(page)
  const consoles = [true, false].map((confirmed, id) => ({ id, pin: '8888', confirmed }))
  const desk = sampleDesk({ consoles } as any)
  const views = venueViews(60, 8, { ...BRANDED, announcement: ANNOUNCEMENT, desk })
  show(...views.signUp)
  // A console has the same page, less a few controls.
  await page.goto(deskUrl(site))
  const press = (name: string | RegExp) =>
    page.getByRole('button', { name }).first().dispatchEvent('click')
  const tab = (name: string) => page.getByRole('tab', { name }).dispatchEvent('click')

  const sizes = [...DESK_SIZES]
  async function check(text: string | RegExp) {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible()
    // There and back, which saves a resize on each page.
    for (const size of sizes.reverse()) {
      await page.setViewportSize(size)
      if (size === LAPTOP.viewport) await expectAccessible(page)
      await expectSoundLayout(page, { ...PHONE_LAYOUT, mayScroll: true })
    }
  }

  const soon = await page.evaluate(() => new Date(Date.now() + 40 * 60_000).toTimeString())
  await page.getByLabel('Schluss um').fill(soon.slice(0, 5))
  await check('zu lang')
  show(...views.seating)
  await check('Fehlt:')
  await page.locator('.awaited').first().dispatchEvent('click')
  await check('Umsetzen')
  await press(/^Zurück$/)
  show(...views.playing)
  await check('Am Zug, offline:')
  show(...views.held)
  await check('Das Finale braucht dich')
  await press('Turnier beenden')
  await check('Turnier beenden?')
  show(...views.over)
  await check('Noch ein Turnier')
  await tab('Spieler')
  await check('Und 30 mehr')
  await tab('Durchsage')
  await check('Ausblenden')
  await tab('Geräte')
  await press('Handy oder Tablet verbinden')
  await expect(page.getByText('Tischnummer')).toBeVisible()
  await check('Widerrufen')
  await tab('Lokal')
  await check('Logo entfernen')
  await tab('Liga')
  await check('120 Punkte')
  await press('1 Abend')
  await press('200 Spieler')
  await check('2 Spiele gewonnen')
  await press('WWW')
  await check('Diese Person löschen')
  await press('Aufteilen')
  await check('Ergebnisse wählen')
})

test('the console shows a request however far it has scrolled', async ({ site, openDevice }) => {
  const page = await openDevice(PHONE)
  const { show } = await stageViews(page)
  const [room] = venueViews(60, 8).seating
  show(room)
  await page.goto(site.joinUrl.replace(/\?.*/, 'console'))
  await page.getByRole('button', { name: 'End the tournament' }).scrollIntoViewIfNeeded()
  show({ ...room, reclaims: ['p2'], requests: [{ player: 'p2', request: 41, own: false }] })
  await expect(page.getByRole('button', { name: 'Allow' })).toBeInViewport()
})

test('the poster and cards hold the longest venue name and Wi-Fi', async ({ site, openDevice }) => {
  const page = await openDevice(GERMAN_TV)
  const { show } = await stage(page)
  const [room] = venueViews(2, 2, BRANDED).signUp
  const wifi = { name: 'Gäste-WLAN '.repeat(3).slice(0, 32), password: 'Würfel42'.repeat(8) }
  show({ ...room, join: { ...room.join, wifi } })
  await page.goto(site.joinUrl.replace('/?', '/print?'))
  await page.emulateMedia({ media: 'print' })
  const cards = page.locator('.paper > *')
  await expect(cards).toHaveCount(9)
  await settle(page)
  const spills = await cards.evaluateAll(
    (all) => all.filter((it) => it.scrollHeight > it.clientHeight).length,
  )
  expect(spills).toBe(0)
})
