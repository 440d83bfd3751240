import type { Client } from '../support/client'
import { button, openDesk, press, tab } from './support/desk'
import { expect, test, TV } from './support/fixtures'
import { stageViews } from './support/stage'
import { venueViews } from './support/venue-views'

const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo']

const nameOf = (host: Client, player: string) =>
  host.room.players.find(({ id }) => id === player).name

/** Six guests at two tables, which are both seating. */
async function draw(host: Client, seat: (name: string) => Promise<Client>) {
  const phones = new Map<string, Client>()
  for (const name of NAMES) {
    const phone = await seat(name)
    phones.set(phone.player, phone)
  }
  await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 3 })
  await host.until(() => host.room.tournament)
  const match = (table: number) => host.room.tournament.heats.at(-1)[table - 1]

  async function start(table: number) {
    for (const player of match(table).players)
      await phones.get(player).must({ type: 'check-in', player })
    await host.until(() => match(table).stage === 'playing')
  }
  async function finish(table: number) {
    await start(table)
    await host.must({ type: 'end', table })
    await host.until(() => match(table).stage === 'done')
  }
  return { match, start, finish }
}

for (const [answer, entries] of [
  ['End and count it', [{ finished: false, winners: [] }]],
  ['End without counting', []],
] as const) {
  test(`a tournament that is cut short with “${answer}” gives no title`, async ({
    host,
    seat,
    openTv,
  }) => {
    const { finish } = await draw(host, seat)
    await finish(1)
    const tv = await openTv()
    await press(tv, 'Venue desk')
    await press(tv, 'End the tournament')
    await press(tv, answer)
    await host.until(() => !host.room.tournament)
    expect((await host.must({ type: 'league' })).league.nights).toMatchObject(entries)
  })
}

test('a final with nobody left waits for the host, who reinstates a champion', async ({
  host,
  seat,
  openTv,
}) => {
  const { match, finish } = await draw(host, seat)
  await finish(1)
  await finish(2)
  const loser = match(1).players.find((id) => id !== match(1).winner)
  const name = nameOf(host, loser)
  await host.must({ type: 'remove-many', players: host.room.players.map(({ id }) => id) })
  await host.must({ type: 'next-heat' })
  const tv = await openTv()
  await expect(tv.getByRole('heading', { name: 'The final is waiting' })).toBeVisible()
  await press(tv, 'Venue desk')
  await expect(tv.getByText('no finalist is left')).toBeVisible()
  await expect(button(tv, /^Start/)).toHaveCount(0)

  await press(tv, 'Reinstate someone')
  await press(tv, new RegExp(`^${name} `))
  await press(tv, 'Reinstate')
  await press(tv, 'Back')
  await tab(tv, 'Tournament')
  await expect(tv.getByText(`${name} is champion without playing`)).toBeVisible()
  await press(tv, 'Start the final')
  expect(await host.until(() => host.room.tournament.champion)).toBe(loser)
})

test('a player reinstated in the break is named on the desk and in the bracket', async ({
  host,
  seat,
  openTv,
}) => {
  const { match, finish } = await draw(host, seat)
  await finish(1)
  await finish(2)
  const loser = match(1).players.find((id) => id !== match(1).winner)
  await host.must({ type: 'reinstate', player: loser })
  const tv = await openTv()
  await press(tv, 'Next page')
  await expect(tv.locator('.bracket .heat').last()).toContainText(nameOf(host, loser))
  await press(tv, 'Venue desk')
  await expect(tv.getByRole('tabpanel')).toContainText(
    `Reinstated for the next draw: ${nameOf(host, loser)}`,
  )
})

test('a move in mid-game says what it costs, and is withdrawn when the table starts', async ({
  host,
  seat,
  openTv,
}) => {
  const { match, start } = await draw(host, seat)
  await start(1)
  const [mover, stayer] = match(1).players
  const tv = await openTv()
  await openDesk(tv, 'Players')
  async function askToMove(player: string) {
    await press(tv, new RegExp(`^${nameOf(host, player)} `))
    await tv.getByRole('combobox').selectOption({ index: 1 })
    await press(tv, 'Move')
    await expect(tv.getByRole('alertdialog')).toContainText(
      'give up the game that they are playing',
    )
  }
  await askToMove(mover)
  await press(tv, 'Move')
  await host.until(() => match(2).players.includes(mover))

  await press(tv, 'Back')
  await askToMove(stayer)
  await start(2)
  await expect(tv.getByText('there is nowhere to move to')).toBeVisible()
})

test('Reinstate is taken away when the final begins', async ({ host, seat, openTv }) => {
  const { match, start, finish } = await draw(host, seat)
  await finish(1)
  await finish(2)
  await host.must({ type: 'next-heat' })
  await host.until(() => host.room.tournament.final)
  const out = host.room.players.find(({ id }) => !match(1).players.includes(id))
  const tv = await openTv()
  await openDesk(tv, 'Players')
  await press(tv, new RegExp(`^${out.name} `))
  await expect(button(tv, 'Reinstate')).toBeVisible()
  await start(1)
  await expect(tv.getByText('nobody can be reinstated')).toBeVisible()
  await expect(button(tv, 'Reinstate')).toBeHidden()
})

test('the desk undoes a removal before any tournament', async ({ host, seat, openTv }) => {
  const { player } = await seat('Cleo')
  await host.must({ type: 'configure', venue: true })
  const tv = await openTv()
  await openDesk(tv, 'Players')
  await press(tv, /^Cleo/)
  await press(tv, 'Remove')
  await press(tv, 'Remove')
  await host.until(() => host.room.players.length === 0)
  await press(tv, 'Reinstate')
  expect(await host.until(() => host.room.players[0])).toMatchObject({ id: player })
})

test('the main screen shows the final at whichever table it is', async ({ site, openDevice }) => {
  const tv = await openDevice(TV)
  const { show } = await stageViews(tv)
  const [room, game] = venueViews(8, 4).final as any[]
  const heats = [[{ ...room.tournament.heats[1][0], table: 2 }]]
  show({ ...room, tournament: { ...room.tournament, heat: 1, heats } }, { ...game, table: 2 })
  await tv.goto(site.tvUrl)
  await expect(tv.locator('[data-phase=play]')).toContainText('The final')
})

test('the standings show what each place rests on, and nobody who has none', async ({
  site,
  openDevice,
}) => {
  const tv = await openDevice(TV)
  const { show } = await stageViews(tv)
  const [room] = venueViews(8, 4, {}, NAMES).over as any[]
  const [ada, ben, cy] = room.summary.standings
  const standings = [
    { ...ada, place: 1, points: 2, reached: { heat: 2, place: 1 } },
    { ...ben, place: 2, points: 9, reached: { heat: 1, place: 2 } },
    { ...cy, place: null, reached: null },
  ]
  show({ ...room, summary: { ...room.summary, standings } })
  await tv.goto(site.tvUrl)
  await press(tv, 'Standings')
  await expect(tv.getByText('Last heat · place in it')).toBeVisible()
  await expect(tv.locator('.standings li')).toHaveText([/Ada\s*2 · 1$/, /Ben\s*1 · 2$/])
})
