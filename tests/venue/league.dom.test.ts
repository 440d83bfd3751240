import { expect, onTestFinished, test, vi } from 'vitest'
import { venueViews } from '../support/views/venue'
import type { Client } from '../support/client'
import { all, fill, find, openTv, press, screen, textOf, texts, user } from '../support/dom'
import { playTournament } from '../support/autoplay'
import { exported, follow, openDesk, stageConsole, startVenue } from './support'

async function leagueOf(host: Client, season?: string) {
  return (await host.must({ type: 'league', season })).league
}

async function nightsByName(host: Client, season?: string) {
  const { standings } = await leagueOf(host, season)
  return Object.fromEntries(standings.map(({ name, nights }) => [name, nights]))
}

/** A line of the standings, which begins with its place. */
const placed = (name: string) => new RegExp(`^\\d ?${name} \\d`)

async function save(name: string) {
  await fill(await find('textbox'), name)
  await press('Save')
}

test('the host merges and deletes people, exports the standings and opens a season', async () => {
  const { hub, host, phones } = await startVenue(['Zoë', '=1+1', 'Ben', 'Cy'])
  await playTournament(host, phones)
  await openDesk(hub, 'league')
  await press(placed('Ben'))
  await press('Merge')
  await press(placed('Cy'))
  await press('Merge')
  await find('button', 'Export standings')
  expect(all('button', placed('Cy'))).toEqual([])
  await press(placed('Zoë'))
  await press('Delete this person')
  expect(await find('alertdialog', 'Delete Zoë?')).toBeVisible()
  await press('Delete this person')
  const standings = await exported('Export standings')
  expect(standings.match(/Ben|Cy|Zoë|=1\+1/g).sort()).toEqual(['=1+1', 'Ben'])

  await press('New season')
  await save('Spring')
  await expect.poll(() => screen.getByText(/No nights yet/)).toBeVisible()
  await user.selectOptions(await find('combobox'), await find('option', 'First season'))
  await press('1 night')
  await press(/2 players/)
  expect(await find('button', placed('Ben'))).toBeVisible()
})

test('two tournaments of a night are two entries, and one can be deleted', async () => {
  const { hub, host, phones } = await startVenue(['Ada', 'Ben'])
  const first = await playTournament(host, phones)
  const second = await playTournament(host, phones)
  await openTv(hub)
  expect(await screen.findByText(`Earlier champion tonight: ${first}`)).toBeVisible()
  await follow(hub, 'Venue desk')
  await press('League', 'tab')
  await press('1 night')
  const entries = () => all('button', /Tournament · 2 players · won by/)
  expect(entries().map(textOf)).toEqual([second, first].map((it) => expect.stringContaining(it)))
  const [, older] = (await leagueOf(host)).nights

  await user.click(entries()[0])
  await press('Delete these results')
  expect(await find('alertdialog')).toHaveTextContent('Any other results of that night stay')
  await press('Delete these results')
  await expect.poll(entries).toHaveLength(1)
  expect((await leagueOf(host)).nights).toEqual([older])
})

test('a German laptop exports the last tournament alone, as its Excel reads it', async () => {
  const { hub, host, phones, seat } = await startVenue(['Ada', 'Ben'])
  await playTournament(host, phones)
  await playTournament(host, [...phones, await seat('Cy')])
  const german = [
    vi.spyOn(navigator, 'language', 'get').mockReturnValue('de-DE'),
    vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['de-DE']),
  ]
  onTestFinished(() => german.forEach((spy) => spy.mockRestore()))
  await openDesk(hub)
  const [head, ...rows] = (await exported('Ergebnisse exportieren')).trimEnd().split('\r\n')
  expect(head).toMatch(/^\uFEFF"Datum";"Platz";/)
  expect(rows).toHaveLength(3)
})

test('the host splits two guests who were taken for one, and renames one', async () => {
  const { hub, host, seat } = await startVenue()
  for (const rival of ['Ada', 'Ben']) {
    await playTournament(host, [await seat('Sam'), await seat(rival)])
    await host.must({ type: 'new-night' })
  }
  await openDesk(hub, 'league')
  await press(placed('Sam'))
  await screen.findAllByText(/Tournament · Place/)
  await press('Split')
  const [first, last] = all('button', /Tournament · Place/)
  await user.click(first)
  await user.click(last)
  expect(await find('button', 'Give 2 results to someone new')).toBeDisabled()
  await user.click(last)
  await press('Give 1 result to someone new')
  await find('textbox', 'The other person’s name')
  await save('Sam B')

  await press(placed('Sam B'))
  await press('Rename')
  await find('textbox', 'New name')
  await save('Samira')
  expect(await find('button', placed('Samira'))).toBeVisible()
  expect(await nightsByName(host)).toEqual({ Sam: 1, Samira: 1, Ada: 1, Ben: 1 })
})

test('the host merges a person with their entry of another season', async () => {
  const { hub, host, phones, seat } = await startVenue(['Annïe', 'Ben'])
  await playTournament(host, phones)
  await host.must({ type: 'new-night' })
  const { season } = await leagueOf(host)
  await host.must({ type: 'new-season', name: 'Spring' })
  await playTournament(host, [await seat('Ann'), await seat('Cy')])
  await openDesk(hub, 'league')
  await press(placed('Ann'))
  await press('Merge')
  await fill(await find('textbox'), 'annie')
  await press(/^Annïe last played/)
  await press('Merge')
  await expect.poll(() => nightsByName(host, season)).toEqual({ Ann: 1, Ben: 1 })
})

test('a league of 20,000 people and 500 nights is drawn a page at a time, with its tie-break', async () => {
  const standings = Array.from({ length: 20_000 }, (_, i) => ({
    ...{ person: `p${i}`, name: `Guest ${i + 1}`, place: i + 1 },
    ...{ points: 30, nights: 4, titles: i === 0 ? 2 : 1 },
  }))
  const nights = Array.from({ length: 500 }, (_, i) => ({
    ...{ id: `n${i}`, startedAt: i * 86_400_000, kind: 'knockout', finished: i > 0 },
    ...{ games: 7, guests: 40, winners: [] },
  }))
  const league = {
    seasons: [{ id: 's', name: '', startedAt: 0 }],
    season: 's',
    standings,
    nights,
    teams: [],
  }
  await stageConsole(venueViews(2, 2).signUp, { league: { league } })
  await press('League', 'tab')
  const lines = () => texts('[role=tabpanel] li')
  await expect.poll(lines).toHaveLength(24)
  expect(lines()[0]).toContain('30 points · 2 titles')
  expect(lines()[1]).toContain('30 points · 1 title')
  await press('Previous page')
  expect(lines().at(-1)).toContain('Guest 20000')
  await press('500 nights')
  expect(lines()).toHaveLength(24)
  expect(lines()[0]).toContain('ended early, no title')
})
