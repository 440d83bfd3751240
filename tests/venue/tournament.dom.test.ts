import { expect, test } from 'vitest'
import { clockAt } from '#shared/schedule/closing'
import { samplePlayers } from '../support/views/samples'
import { liarsReveal } from '../support/views/tv-reveal'
import { heldAt } from '../support/views/tv-samples'
import { venueViews } from '../support/views/venue'
import { all, fill, find, openTv, press, screen, stageTv, texts, user } from '../support/dom'
import { follow, openDesk, stageConsole, startVenue } from './support'

const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Zoë']

/** Six guests at two tables, which are both seating. */
async function draw() {
  const { hub, host, phoneOf } = await startVenue(NAMES)
  await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 3 })
  await host.until(() => host.room.tournament)
  const match = (table: number) => host.room.tournament.heats.at(-1)[table - 1]
  const nameOf = (player: string) => host.room.players.find(({ id }) => id === player).name
  const checkIn = (player: string) => phoneOf(player).must({ type: 'check-in', player })

  async function start(table: number) {
    for (const player of match(table).players) await checkIn(player)
    await host.until(() => match(table).stage === 'playing')
  }
  async function finish(table: number) {
    await start(table)
    await host.must({ type: 'end', table })
    await host.until(() => match(table).stage === 'done')
  }
  return { hub, host, match, nameOf, checkIn, start, finish }
}

const pick = (name: string) => press(new RegExp(`^${name} `))

async function pressFirst(name: string) {
  await user.click((await screen.findAllByRole('button', { name }))[0])
}

async function moveTo(table: RegExp | string) {
  await user.selectOptions(await find('combobox'), await find('option', table))
  await press('Move')
}

test('the desk finds, moves, removes and reinstates a player', async () => {
  const { hub, host } = await draw()
  const zoe = () => host.room.players.find(({ name }) => name === 'Zoë')
  const other = 3 - zoe().table
  await openDesk(hub, 'players')
  await fill(await find('textbox'), 'zoe')
  await pick('Zoë')
  await moveTo(`Table ${other} · 3 players`)
  await host.until(() => zoe().table === other)
  await press('Remove')
  await find('alertdialog')
  await press('Remove')
  await host.until(() => !zoe())
  await press('Reinstate')
  await expect.poll(zoe).toMatchObject({ entry: 'called' })
})

test('the desk starts, pauses and ends the tables, and draws the next heat', async () => {
  const { hub, host, match, checkIn } = await draw()
  // One guest turns up at each table, so that each has someone to send through.
  for (const table of [1, 2]) await checkIn(match(table).players[0])
  await openDesk(hub)
  await press('Start every table')
  await expect.poll(() => screen.queryAllByText(/^Round \d+ · \d of \d still in$/)).toHaveLength(2)
  await press('Pause')
  await host.until(() => host.room.paused)
  for (const table of [1, 2]) {
    await pressFirst('End')
    expect(await screen.findByText(`End the game at table ${table}?`)).toBeVisible()
    await press('End the game')
    await expect.poll(() => screen.queryAllByText(/is through$/)).toHaveLength(table)
  }
  expect(texts('[aria-current=step]')).toEqual(['Heat 1 2 tables'])
  await press('Draw the next heat now')
  expect(await find('heading', 'The final')).toBeVisible()
  expect(texts('[aria-current=step]')).toEqual(['The final 1 table'])
})

test.each([
  { answer: 'End and count it', entries: [{ finished: false, winners: [] }] },
  { answer: 'End without counting', entries: [] },
])('a tournament that is cut short with $answer gives no title', async ({ answer, entries }) => {
  const { hub, host, finish } = await draw()
  await finish(1)
  await openDesk(hub)
  await press('End the tournament')
  await press(answer)
  await host.until(() => !host.room.tournament)
  expect((await host.must({ type: 'league' })).league.nights).toMatchObject(entries)
})

test('a final with nobody left waits for the host, who reinstates a champion', async () => {
  const { hub, host, match, nameOf, finish } = await draw()
  await finish(1)
  await finish(2)
  const loser = match(1).players.find((id) => id !== match(1).winner)
  const name = nameOf(loser)
  await host.must({ type: 'remove-many', players: host.room.players.map(({ id }) => id) })
  await host.must({ type: 'next-heat' })
  await openTv(hub)
  expect(await find('heading', 'The final is waiting')).toBeVisible()
  await follow(hub, 'Venue desk')
  expect(await screen.findByText(/no finalist is left/)).toBeVisible()
  expect(all('button', /^Start/)).toEqual([])

  await press('Reinstate someone')
  await pick(name)
  await press('Reinstate')
  await press('Back')
  await press('Tonight', 'tab')
  expect(await screen.findByText(new RegExp(`${name} is champion without playing`))).toBeVisible()
  await press('Start the final')
  expect(await host.until(() => host.room.tournament.champion)).toBe(loser)
})

test('a player reinstated in the break is named on the desk and in the bracket', async () => {
  const { hub, host, match, nameOf, finish } = await draw()
  await finish(1)
  await finish(2)
  const loser = match(1).players.find((id) => id !== match(1).winner)
  await host.must({ type: 'reinstate', player: loser })
  await openTv(hub)
  await press(/^Next page/)
  await expect.poll(() => texts('.bracket .heat').at(-1)).toContain(nameOf(loser))
  await follow(hub, 'Venue desk')
  expect(await find('tabpanel')).toHaveTextContent(`Reinstated for the next draw: ${nameOf(loser)}`)
})

test('a move in mid-game says what it costs, and is withdrawn when the table starts', async () => {
  const { hub, host, match, nameOf, start } = await draw()
  await start(1)
  const [mover, stayer] = match(1).players
  await openDesk(hub, 'players')
  async function askToMove(player: string) {
    await pick(nameOf(player))
    await moveTo(/^Table 2/)
    expect(await find('alertdialog')).toHaveTextContent('give up the game that they are playing')
  }
  await askToMove(mover)
  await press('Move')
  await host.until(() => match(2).players.includes(mover))

  await press('Back')
  await askToMove(stayer)
  await start(2)
  await expect.poll(() => screen.getByText(/there is nowhere to move to/)).toBeVisible()
})

test('Reinstate is taken away when the final begins', async () => {
  const { hub, host, match, start, finish } = await draw()
  await finish(1)
  await finish(2)
  await host.must({ type: 'next-heat' })
  await host.until(() => host.room.tournament.final)
  const out = host.room.players.find(({ id }) => !match(1).players.includes(id))
  await openDesk(hub, 'players')
  await pick(out.name)
  expect(await find('button', 'Reinstate')).toBeVisible()
  await start(1)
  expect(await screen.findByText(/nobody can be reinstated/)).toBeVisible()
  expect(all('button', 'Reinstate')).toEqual([])
})

test('the desk undoes a removal before any tournament', async () => {
  const { hub, host, phones } = await startVenue(['Cleo'])
  const { player } = phones[0]
  await host.must({ type: 'configure', venue: true })
  await openDesk(hub, 'players')
  await pick('Cleo')
  await press('Remove')
  await find('alertdialog')
  await press('Remove')
  await host.until(() => host.room.players.length === 0)
  await press('Reinstate')
  expect(await host.until(() => host.room.players[0])).toMatchObject({ id: player })
})

test('the console moves the closing time, and answers a request', async () => {
  const [room] = venueViews(8, 4).seating
  const { show, commands } = await stageConsole([room])
  await fill(await screen.findByLabelText('Finish by'), '23:15')
  await expect.poll(() => clockAt(commands.at(-1).finishBy)).toBe('23:15')
  await press('No limit')
  await expect.poll(() => commands.at(-1)).toEqual({ type: 'finish-by', finishBy: null })

  await show({ ...room, reclaims: ['p2'], requests: [{ player: 'p2', request: 41, own: false }] })
  await press('Allow')
  await expect
    .poll(() => commands.at(-1))
    .toEqual({ type: 'approve', player: 'p2', allow: true, request: 41 })
})

test('the console can skip a reveal, at that table alone', async () => {
  const reveal = { ...liarsReveal(samplePlayers(4), heldAt(0.5)), table: 2 }
  const { commands } = await stageConsole([...venueViews(8, 4).playing, reveal])
  const [first, second] = await screen.findAllByRole('button', { name: 'Skip' })
  expect(first).toBeDisabled()
  await user.click(second)
  await expect.poll(() => commands.at(-1)).toEqual({ type: 'skip', table: 2 })
})

test('the console warns of a closing time that has just passed', async () => {
  await stageConsole(venueViews(8, 4).signUp)
  await fill(await screen.findByLabelText('Finish by'), clockAt(Date.now() - 5 * 60_000))
  expect(await find('alert')).toHaveTextContent('That time has passed')
  expect(screen.queryByText(/to spare/)).toBeNull()
})

test('the main screen shows the final at whichever table it is', async () => {
  const [room, game] = venueViews(8, 4).final as any[]
  const heats = [[{ ...room.tournament.heats[1][0], table: 2 }]]
  await stageTv([
    { ...room, tournament: { ...room.tournament, heat: 1, heats } },
    { ...game, table: 2 },
  ])
  await expect.poll(() => texts('[data-phase=play]')[0]).toContain('The final')
})

test('a table among many shows who challenges whom, and not who lost', async () => {
  const drawn = []
  for (const right of [true, false]) {
    const reveal = liarsReveal(samplePlayers(4), heldAt(0.5), { reveal: { right } })
    await stageTv([...venueViews(20, 4).playing, reveal])
    await expect.poll(() => document.querySelector('.tile.reveal')).not.toBeNull()
    const cups = [...document.querySelectorAll<SVGElement>('.tile.reveal .cup')]
    expect(cups.map((cup) => cup.dataset.mood)).toEqual(['accuse', 'sweat'])
    drawn.push(document.querySelector('.tile.reveal').innerHTML)
  }
  expect(drawn[0]).toBe(drawn[1])
})

test('the draw counts who is seated, and ticks them', async () => {
  await stageTv(venueViews(30, 5).seating)
  expect(await screen.findByText('12 of 30 are seated')).toBeVisible()
  expect(all('img', 'Checked in')).toHaveLength(12)
})

test('the standings show what each place rests on, and nobody who has none', async () => {
  const [room] = venueViews(8, 4, {}, NAMES).over as any[]
  const [ada, ben, cy] = room.summary.standings
  const standings = [
    { ...ada, place: 1, points: 2, reached: { heat: 2, place: 1 } },
    { ...ben, place: 2, points: 9, reached: { heat: 1, place: 2 } },
    { ...cy, place: null, reached: null },
  ]
  await stageTv([{ ...room, summary: { ...room.summary, standings } }])
  await press('Standings')
  expect(await screen.findByText(/Last heat · place in it/)).toBeVisible()
  expect(texts('.standings li')).toEqual([
    expect.stringMatching(/Ada\s*2 · 1$/),
    expect.stringMatching(/Ben\s*1 · 2$/),
  ])
})
