import { expect, test } from 'vitest'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { startKillableHub } from '../support/crashes'
import { guests } from '../support/night'

test('200 phones play a tournament to a champion through a kill', async () => {
  const hub = await startKillableHub()
  let host = await Client.host(hub.links)
  let phones = await Promise.all(guests(200).map((name) => Client.phone(hub.links, name)))
  const ids = phones.map(({ player }) => player)
  await host.must({ type: 'configure', pace: 'instant' })
  await host.must({ type: 'tournament', game: 'liars-dice', rules: { dice: 2 }, tableSize: 8 })
  expect(host.games.size).toBe(25)

  phones.forEach((phone, seed) => autoplay(phone, seed))
  await host.until(() => [...host.games.values()].some((game) => game.public.round > 6))
  await hub.crash()
  const seen = host.games
  expect(host.room.tournament.champion).toBeNull()

  host = await Client.host(hub.links)
  for (const [table, { turn }] of host.games)
    expect(turn).toBeGreaterThanOrEqual(seen.get(table).turn)
  phones = await Promise.all(phones.map(({ token }) => Client.resume(hub.links, token)))
  expect(phones.map(({ player }) => player)).toEqual(ids)
  for (const phone of phones) {
    expect(phone.games.size).toBe(1)
    expect(phone.room.players.length).toBe(8)
  }

  phones.forEach((phone, seed) => autoplay(phone, seed))
  const champion = await host.until(() => host.room.tournament.champion)
  await Promise.all(
    phones.map((phone) => phone.until(() => phone.room.tournament.champion === champion)),
  )
  const { heats } = host.room.tournament
  expect(
    heats.map((heat) =>
      heat
        .map(({ players }) => players.length)
        .sort()
        .join(''),
    ),
  ).toEqual(['8'.repeat(25), '6667', '8'])
  expect(heats[0].flatMap(({ players }) => players).sort()).toEqual([...ids].sort())
  expect(phones.filter((phone) => phone.game.winner !== champion || phone.room.desk)).toEqual([])

  const { csv } = await host.must({ type: 'export', sheet: 'results' })
  expect(csv.trim().split('\r\n').length).toBe(201)
  expect(hub.complaints()).toBe('')
  await Promise.all([host, ...phones].map((client) => client.close()))
})
