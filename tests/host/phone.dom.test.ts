import { beforeEach, describe, expect, test } from 'vitest'
import { sampleGame, samplePlayers, sampleRoom } from '../support/views/samples'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import {
  all,
  fill,
  find,
  openPhone,
  press,
  screen,
  stagePhone,
  texts,
  user,
  within,
} from '../support/dom'
import { startRoom } from '../support/hub'

/** Joins as Ada on the page, and resolves to her id. */
async function join({ hub, host }): Promise<string> {
  await openPhone(hub)
  await fill(await find('textbox'), 'Ada')
  await user.keyboard('{Enter}')
  await expect.poll(() => all('textbox')).toEqual([])
  await host.sync()
  return host.room.players.at(-1).id
}

/** A room that Ada joins after these guests. The first to join has host rights. */
async function joinAsAda(...before: string[]) {
  const room = await startRoom(before)
  const seat = (...names: string[]) => Client.phone(room.hub, ...names)
  return { ...room, ada: await join(room), seat }
}

const stageHost = (players, changes = {}, ...games: object[]) =>
  stagePhone([sampleRoom(players, { yours: ['p1'], ...changes }), ...games], {
    hello: { players: ['p1'] },
  })

async function openControls(tab: string) {
  await press('Menu')
  await press('Host controls')
  await press(tab, 'tab')
}

const notices = () => find('complementary')
const main = () => find('main')

test('a phone with host rights starts a game, answers for the absent and hands over', async () => {
  const { host, seat } = await joinAsAda()
  const [bo, cy] = [await seat('Bo'), await seat('Cy')]

  await openControls('Players')
  await press('Seat by tapping')
  await expect.poll(() => host.room.seating).toEqual([])
  await expect.poll(() => all('tablist')).toEqual([])
  await host.must({ type: 'seating', on: false })

  await openControls('Game')
  await press('Bash')
  await press('House rules')
  await press('Mia')
  await press('Back')
  await press('Liar’s Dice')
  expect(await screen.findByText(/^Classic · 5 dice · about/)).toBeVisible()
  await press('Bash')
  expect(await screen.findByText(/^Mia · 3 lives · about \d+ min$/)).toBeVisible()
  await press('Start')
  await expect.poll(() => host.game?.public.rules).toMatchObject({ lives: 3, pass: true })

  await bo.close()
  await expect.poll(() => host.room.players[1].online).toBe(false)
  const borrowed = await seat()
  await borrowed.must({ type: 'reclaim', name: 'Bo' })
  await press('Allow')
  await expect.poll(() => borrowed.room.yours).toEqual(bo.players)

  await openControls('Players')
  await press('Cy')
  await press('Make host')
  await user.click(within(await find('alertdialog')).getByRole('button', { name: 'Make host' }))
  await expect.poll(() => cy.room.desk).not.toBeNull()
  await expect.poll(() => all('tablist')).toEqual([])
})

test('a host’s phone offers a stand-in for whoever holds up the game, and picks an address', async () => {
  const players = samplePlayers(2, ['Ada', 'Bo']).map((it) => ({
    ...it,
    online: it.id === 'p1',
    table: 1,
  }))
  const game = sampleGame('bash', players, { active: 'p2', private: { p1: { hand: null } } })
  const stage = await stageHost(players, {}, game)
  await user.click(
    within(await find('group', /Bo’s turn, and they are offline/)).getByText('Let a robot play'),
  )
  expect(stage.commands).toContainEqual({ type: 'stand-in', player: 'p2', on: true })

  await openControls('Joining')
  await press('Address')
  await press('192.168.1.20')
  expect(stage.commands).toContainEqual({ type: 'configure', address: '192.168.1.20' })
})

test('the host’s phone is warned at 20 players, told at 21, and has its controls back at 20', async () => {
  const { host } = await joinAsAda()
  const addBot = () => host.must({ type: 'add-bot', level: 'regular' })
  for (let players = 1; players < 20; players++) await addBot()
  await expect.poll(notices).toHaveTextContent('With more than 20 players only the laptop can host')

  const { player } = await addBot()
  await expect.poll(notices).toHaveTextContent('They come back here at 20.')
  expect(all('button', 'Host controls')).toEqual([])

  await host.must({ type: 'remove', player })
  await expect.poll(notices).toHaveTextContent('This phone now has the host controls.')
  expect(await find('button', 'Host controls')).toBeVisible()
})

test('a phone is told when it inherits the host controls, and when they pass on', async () => {
  const {
    host,
    seat,
    phones: [first],
  } = await joinAsAda('Ben')
  const last = await seat('Cyd')
  await first.must({ type: 'leave', player: first.player })
  await expect.poll(notices).toHaveTextContent('This phone now has the host controls.')

  await host.must({ type: 'pass-host', player: last.player })
  await expect.poll(notices).toHaveTextContent('This phone no longer has the host controls.')
})

test('an announcement that was dismissed shows again only when it is made again', async () => {
  const { hub, host } = await joinAsAda()
  const announce = () => host.must({ type: 'announce', text: 'Last orders' })
  await announce()
  await press('OK')
  expect(await notices()).not.toHaveTextContent('Last orders')
  await announce()
  await expect.poll(notices).toHaveTextContent('Last orders')

  await press('OK')
  await openPhone(hub)
  await find('heading', 'You’re in, Ada!')
  expect(await notices()).not.toHaveTextContent('Last orders')
})

test('phones say that the host ended the game', async () => {
  const { host } = await joinAsAda('Ben')
  await host.must({ type: 'start', game: 'liars-dice' })
  await host.must({ type: 'end' })
  await expect.poll(main).toHaveTextContent('The host ended the game')

  await host.must({ type: 'lobby' })
  await expect.poll(main).not.toHaveTextContent('The host ended the game')
})

test('phones say so too when the host’s End decides a tournament table', async () => {
  const {
    host,
    phones: [ben],
  } = await joinAsAda('Ben')
  await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 4 })
  await ben.must({ type: 'check-in', player: ben.player })
  await press('I’m at the table')
  await host.until(() => host.game?.phase === 'play')
  await host.must({ type: 'end', table: 1 })
  await expect.poll(main).toHaveTextContent('The host ended the game')
})

describe('the host’s phone', () => {
  test('cannot allow its own request for a seat', async () => {
    const requests = [{ player: 'p2', request: 41, own: true }]
    await stageHost(samplePlayers(2, ['Ada', 'Bo']), { requests, reclaims: ['p2'] })
    expect(await screen.findByText(/Allow number 41 on the TV\./)).toBeVisible()
    expect(all('button', 'Allow')).toEqual([])
  })

  test('is warned at 20 players, and asked before it adds a 21st', async () => {
    const stage = await stageHost(samplePlayers(20))
    const added = () => stage.commands.filter(({ type }) => type === 'add-bot')
    expect(await screen.findByText(/With more than 20 players only the laptop/)).toBeVisible()
    await press('Got it')
    await openControls('Game')
    await press('Add a robot')
    await press('Rookie')
    expect(await find('alertdialog')).toHaveTextContent('controls back at 20')
    expect(added()).toEqual([])
    await press('Add anyway')
    await expect.poll(added).toEqual([{ type: 'add-bot', level: 'rookie' }])
  })

  test('sends a command once while its reply is on the way, and explains a refusal', async () => {
    const refused = { type: 'error', reason: 'offline' }
    const room = sampleRoom(samplePlayers(1), { yours: ['p1'] })
    const stage = await stagePhone([room], { hello: { players: ['p1'] }, 'add-bot': refused })
    const add = await find('button', 'Add a robot')
    add.click()
    add.click()
    await expect
      .poll(() => texts('[aria-live=assertive]'))
      .toEqual(['Not connected. Try again in a moment.'])
    expect(stage.commands.filter(({ type }) => type === 'add-bot')).toHaveLength(1)
  })

  test('shows the night’s summary and clears the TV after a game', async () => {
    const { host, ada, seat } = await joinAsAda()
    autoplay(await seat('Bo'))
    await host.must({ type: 'configure', pace: 'instant' })
    await host.must({ type: 'start', game: 'bash' })
    await host.must({ type: 'stand-in', player: ada, on: true })
    await host.until(() => host.game?.phase === 'over')
    await press('Tonight')
    expect(await find('heading', 'After 1 game')).toBeVisible()
    expect(texts('li').filter((row) => row.includes('1 · 1'))).toHaveLength(1)
    await press('Close')
    await press('Lobby')
    await expect.poll(() => host.game).toBeNull()
  })
})

describe('after a game, the host’s phone', () => {
  let host: Client

  beforeEach(async () => {
    const room = await startRoom(['Ben', 'Cyd'])
    host = room.host
    await host.must({ type: 'configure', pace: 'instant' })
    await host.must({ type: 'start', game: 'liars-dice', rules: { dice: 1 } })
    const stops = room.phones.map((phone) => autoplay(phone))
    await host.until(() => host.game?.phase === 'over')
    for (const stop of stops) stop()
    await host.must({ type: 'pass-host', player: await join(room) })
  })

  test('shows the night’s summary, and takes the TV to its lobby', async () => {
    await press('Tonight')
    await find('heading', 'After 1 game')
    expect(await main()).toHaveTextContent(/Ben.*Cyd|Cyd.*Ben/s)
    await press('Close')

    await press('Lobby')
    await expect.poll(() => host.game).toBeNull()
  })

  test('starts the set that was picked since, under its saved name', async () => {
    const lineup = { game: 'liars-dice', rules: { dice: 3, ones: 'dudo' } }
    await host.must({ type: 'save-rules', name: 'Friday', ...lineup })
    await host.must({ type: 'pick', ...lineup })

    await press(/^Start Liar’s Dice\s*Friday/)
    await expect.poll(() => host.game.public.rules).toMatchObject(lineup.rules)
  })
})
