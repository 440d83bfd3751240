import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { autoplay, quickMove } from '../support/autoplay'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startTestHub, tempFolder } from '../support/hub'
import { seeded } from '../support/random'
import { request } from '../support/web'

// Data folders as released versions left them, never regenerated. Their keys guard nothing.
const FIXTURES = readdirSync('tests/fixtures').flatMap((format) =>
  readdirSync(`tests/fixtures/${format}`).map((night) => `tests/fixtures/${format}/${night}`),
)

const expectedOf = (fixture: string) => JSON.parse(readFileSync(`${fixture}/expected.json`, 'utf8'))

/** A party or a night of Rounds, which ends only if the clock moves. */
const isTimed = (fixture: string) => 'toBell' in expectedOf(fixture)

const leagueOf = async (host: Client) => (await host.must({ type: 'league' })).league

/** Opens a copy a minute after it was saved, and checks what every fixture records. */
async function reopen(fixture: string) {
  const { savedAt, room, hostKey, phones, league, preferences, savedRules, logo } =
    expectedOf(fixture)
  const dataDir = tempFolder()
  cpSync(`${fixture}/data`, dataDir, { recursive: true })
  const clock = fakeClock(savedAt + 60_000)
  const hub = await startTestHub({ dataDir, seed: 9, clock })
  expect(hub).toMatchObject({ room, hostKey, warnings: [] })

  const host = await Client.host(hub)
  expect(host.room).toMatchObject({ logo, desk: { preferences, savedRules, notices: [] } })
  expect((await leagueOf(host)).standings).toMatchObject(league)
  const back: Client[] = await Promise.all(phones.map(({ token }) => Client.resume(hub, token)))
  expect(back.map(({ token, player, game }) => ({ token, player, game }))).toMatchObject(phones)
  return { hub, clock, host, back }
}

/** Every ten seconds, guests answer any call to a table, and whoever is on turn moves. */
async function playToTheEnd({ clock, host, back }: Awaited<ReturnType<typeof reopen>>) {
  const random = seeded(1)
  const phoneOf = (player: string) => back.find(({ players }) => players.includes(player))
  const closing = host.room.event.endsAt + 10 * 60_000
  while (host.room.event.stage !== 'over' && clock.now() < closing) {
    for (const { id } of host.room.players.filter(({ entry }) => entry === 'called'))
      await phoneOf(id).must({ type: 'check-in', player: id })
    for (const { table, active: player } of [...host.games.values()]) {
      const phone = phoneOf(player)
      await phone?.sync()
      for (let game; (game = phone?.games.get(table))?.active === player; await phone.sync()) {
        const action = quickMove(game, player, random)
        await phone.must({ type: 'act', player, turn: game.turn, action })
      }
    }
    await clock.advance(10_000)
    await host.sync()
  }
}

test.each(FIXTURES.filter((fixture) => !isTimed(fixture)))(
  '%s opens whole, and plays on to a winner',
  async (fixture) => {
    const { host, back } = await reopen(fixture)
    back.forEach((phone, seed) => autoplay(phone, seed))
    const winner = await host.until(() =>
      host.room.tournament ? host.room.tournament.champion : host.game.winner,
    )
    expect(expectedOf(fixture).phones.map(({ player }) => player)).toContain(winner)
  },
)

test.each(FIXTURES.filter(isTimed))(
  '%s opens whole, and plays on to a champion',
  async (fixture) => {
    const { tonight, tables, toBell, leagueTeams, leagueNights, pictures } = expectedOf(fixture)
    const night = await reopen(fixture)
    const { hub, clock, host } = night
    expect(host.room).toMatchObject(tonight)
    expect([...host.games.values()].sort((a, b) => a.table - b.table)).toMatchObject(tables)
    expect(host.room.event.bellAt - clock.now()).toBe(toBell)
    expect(await leagueOf(host)).toMatchObject({ teams: leagueTeams, nights: leagueNights })
    for (const [path, base64] of Object.entries(pictures))
      expect((await request(hub, path)).body.toString('base64')).toBe(base64)

    await playToTheEnd(night)
    const { id, kind, games } = tonight.event
    const { event } = host.room
    expect(event).toMatchObject({ id, stage: 'over', final: true, game: games })
    expect(event.champions).toContain(event.standings[0].player)
    expect(event.standings).toHaveLength(tonight.players.length)
    expect((await leagueOf(host)).nights).toMatchObject([
      { id, kind, finished: true },
      ...leagueNights,
    ])
    expect(hub.warnings).toEqual([])
  },
)
