import type { Client } from '../support/client'
import { button, download, openDesk, playTournament, press, tab } from './support/desk'
import { expect, PHONE, test } from './support/fixtures'
import { stageViews } from './support/stage'
import { venueViews } from './support/venue-views'

async function leagueOf(host: Client, season?: string) {
  return (await host.must({ type: 'league', season })).league
}

async function nightsByName(host: Client, season?: string) {
  const { standings } = await leagueOf(host, season)
  return Object.fromEntries(standings.map(({ name, nights }) => [name, nights]))
}

test('two tournaments of a night are two entries, and one can be deleted', async ({
  host,
  seat,
  openTv,
}) => {
  const phones = [await seat('Ada'), await seat('Ben')]
  const first = await playTournament(host, phones)
  const second = await playTournament(host, phones)
  const tv = await openTv()
  await expect(tv.getByText(`Earlier champion tonight: ${first}`)).toBeVisible()
  await openDesk(tv, 'League')
  await press(tv, '1 night')
  const entries = button(tv, /Tournament · 2 players · won by/)
  await expect(entries).toContainText([second, first])
  const [, older] = (await leagueOf(host)).nights

  await entries.first().click()
  await press(tv, 'Delete these results')
  await expect(tv.getByRole('alertdialog')).toContainText('Any other results of that night stay')
  await press(tv, 'Delete these results')
  await expect(entries).toHaveCount(1)
  expect((await leagueOf(host)).nights).toEqual([older])
})

test('a German laptop exports the last tournament alone, as its Excel reads it', async ({
  host,
  seat,
  openTv,
}) => {
  const phones = [await seat('Ada'), await seat('Ben')]
  await playTournament(host, phones)
  await playTournament(host, [...phones, await seat('Cy')])
  const tv = await openTv({ locale: 'de-DE' })
  await press(tv, 'Leitstand')
  const { text } = await download(tv, 'Ergebnisse exportieren')
  const [head, ...rows] = text.trimEnd().split('\r\n')
  expect(head).toMatch(/^\uFEFF"Datum";"Platz";/)
  expect(rows).toHaveLength(3)
})

test('the host splits two guests who were taken for one, and renames one', async ({
  host,
  seat,
  openTv,
}) => {
  for (const rival of ['Ada', 'Ben']) {
    await playTournament(host, [await seat('Sam'), await seat(rival)])
    await host.must({ type: 'new-night' })
  }
  const tv = await openTv()
  await openDesk(tv, 'League')
  await press(tv, /^\d Sam/)
  await press(tv, 'Split')
  const results = button(tv, /Tournament · Place/)
  await results.first().click()
  await results.last().click()
  await expect(button(tv, 'Give 2 results to someone new')).toBeDisabled()
  await results.last().click()
  await press(tv, 'Give 1 result to someone new')
  await tv.getByLabel('The other person’s name').fill('Sam B')
  await press(tv, 'Save')

  await press(tv, /^\d Sam B/)
  await press(tv, 'Rename')
  await tv.getByLabel('New name').fill('Samira')
  await press(tv, 'Save')
  await expect(button(tv, /^\d Samira/)).toBeVisible()
  expect(await nightsByName(host)).toEqual({ Sam: 1, Samira: 1, Ada: 1, Ben: 1 })
})

test('the host merges a person with their entry of another season', async ({
  host,
  seat,
  openTv,
}) => {
  await playTournament(host, [await seat('Annïe'), await seat('Ben')])
  await host.must({ type: 'new-night' })
  const { season } = await leagueOf(host)
  await host.must({ type: 'new-season', name: 'Spring' })
  await playTournament(host, [await seat('Ann'), await seat('Cy')])
  const tv = await openTv()
  await openDesk(tv, 'League')
  await press(tv, /^\d Ann/)
  await press(tv, 'Merge')
  await tv.getByRole('textbox').fill('annie')
  await press(tv, /^Annïe last played/)
  await press(tv, 'Merge')
  await expect.poll(() => nightsByName(host, season)).toEqual({ Ann: 1, Ben: 1 })
})

test('a league of 20,000 people and 500 nights is drawn a page at a time, with its tie-break', async ({
  site,
  openDevice,
}) => {
  const standings = Array.from({ length: 20_000 }, (_, i) => ({
    ...{ person: `p${i}`, name: `Guest ${i + 1}`, place: i + 1 },
    ...{ points: 30, nights: 4, titles: i === 0 ? 2 : 1 },
  }))
  const nights = Array.from({ length: 500 }, (_, i) => ({
    ...{ id: `n${i}`, startedAt: i * 86_400_000, kind: 'knockout', finished: i > 0 },
    ...{ games: 7, guests: 40, winners: [] },
  }))
  const league = { seasons: [{ id: 's', name: '', startedAt: 0 }], season: 's', standings, nights }
  const page = await openDevice(PHONE)
  const { show } = await stageViews(page, {}, { league: { league } })
  show(...venueViews(2, 2).signUp)
  await page.goto(site.joinUrl.replace(/\?.*/, 'console'))
  await tab(page, 'League')
  const lines = page.getByRole('tabpanel').locator('li')
  await expect(lines).toHaveCount(24)
  await expect(lines).toContainText(['30 points · 2 titles', '30 points · 1 title'])
  await press(page, 'Previous page')
  await expect(lines.last()).toContainText('Guest 20000')
  await press(page, '500 nights')
  await expect(lines).toHaveCount(24)
  await expect(lines.first()).toContainText('ended early, no title')
})
