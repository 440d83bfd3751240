import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startTestHub, tempFolder } from '../support/hub'

// Data folders as released versions left them, never regenerated. Their keys guard nothing.
const FIXTURES = readdirSync('tests/fixtures').flatMap((format) =>
  readdirSync(`tests/fixtures/${format}`).map((night) => `tests/fixtures/${format}/${night}`),
)

test.each(FIXTURES)('%s opens whole, and plays on to a winner', async (fixture) => {
  const { savedAt, room, hostKey, phones, league, preferences, savedRules, logo } = JSON.parse(
    readFileSync(`${fixture}/expected.json`, 'utf8'),
  )
  const dataDir = tempFolder()
  cpSync(`${fixture}/data`, dataDir, { recursive: true })
  const hub = await startTestHub({ dataDir, seed: 9, clock: fakeClock(savedAt + 60_000) })
  expect(hub).toMatchObject({ room, hostKey, warnings: [] })

  const host = await Client.host(hub)
  expect(host.room).toMatchObject({ logo, desk: { preferences, savedRules } })
  expect((await host.must({ type: 'league' })).league.standings).toMatchObject(league)
  const back = await Promise.all(phones.map(({ token }) => Client.resume(hub, token)))
  expect(back.map(({ token, player, game }) => ({ token, player, game }))).toMatchObject(phones)

  back.forEach((phone, seed) => autoplay(phone, seed))
  const winner = await host.until(() =>
    host.room.tournament ? host.room.tournament.champion : host.game.winner,
  )
  expect(phones.map(({ player }) => player)).toContain(winner)
})
