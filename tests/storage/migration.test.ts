import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openFolder } from '#main/storage/folder'
import { loadRecords } from '#main/storage/loading'
import { startSaver } from '#main/storage/saver'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { filesIn, startTestHub, tempFolder } from '../support/hub'
import { startNight } from '../support/night'

const FIXTURES = 'tests/fixtures/format-1'

function copyOf(fixture: string) {
  const dataDir = tempFolder()
  cpSync(`${FIXTURES}/${fixture}/data`, dataDir, { recursive: true })
  const expected = JSON.parse(readFileSync(`${FIXTURES}/${fixture}/expected.json`, 'utf8'))
  const clock = fakeClock(expected.savedAt + 60_000)
  const files = () =>
    Object.fromEntries(
      filesIn(dataDir).map((name) => [name, readFileSync(join(dataDir, name), 'utf8')]),
    )
  return { dataDir, expected, clock, files }
}

async function opened(fixture: string) {
  const copy = copyOf(fixture)
  const hub = await startTestHub({ dataDir: copy.dataDir, seed: 9, clock: copy.clock })
  const host = await Client.host(hub)
  const league = async () => (await host.must({ type: 'league' })).league
  async function playOn(until: () => unknown) {
    for (const [seed, { token }] of copy.expected.phones.entries())
      autoplay(await Client.resume(hub, token), seed)
    await host.until(until)
  }
  return { ...copy, hub, host, league, playOn }
}

describe('a format 1 night', () => {
  test('of casual games keeps its running score, and the game in play adds to it', async () => {
    const { host, expected, playOn, league } = await opened('third-game')
    expect(host.room.summary).toMatchObject({ games: 2, standings: expected.scores })
    await playOn(() => host.game.winner)
    expect(host.room.summary.standings.map(({ games }) => games)).toEqual([3, 3, 3])
    await host.must({ type: 'new-night' })
    expect((await league()).nights).toMatchObject([{ games: 3, winners: ['Cy'] }])
  })

  test('in mid-game keeps the boldest bluff so far', () => {
    const { logs } = loadRecords(openFolder(copyOf('third-game').dataDir))
    expect(logs[1]).toMatchObject({ bluff: [{ player: 'vwhehxhd', round: 1 }], comments: [] })
  })

  test('in mid-heat keeps its finished table, places everyone, and knows a returning phone', async () => {
    const { host, expected, playOn, league } = await opened('mid-heat')
    expect(host.room.summary).toMatchObject({ games: 1, standings: expected.scores })
    await playOn(() => host.room.tournament.champion)
    expect(host.room.summary.standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 5])
    const { standings } = await league()
    expect(standings.filter(({ name }) => name === 'Ann')).toMatchObject([{ nights: 2 }])
  })

  test('with games before its tournament keeps them as an event of their own', async () => {
    const { host, playOn, league } = await opened('warmed-up')
    await playOn(() => host.room.tournament.champion)
    expect((await league()).nights).toMatchObject([
      { kind: 'knockout', games: 1 },
      { kind: 'casual', games: 2, winners: ['Cy'] },
    ])
  })

  test('after a tournament keeps its champion, whatever is played next', async () => {
    const { host, playOn, league } = await opened('after-tournament')
    await playOn(() => host.game.winner)
    expect(host.room.summary.events).toMatchObject([
      { kind: 'knockout', champions: [{ name: 'Bob' }] },
      { kind: 'casual', games: 1 },
    ])
    await host.must({ type: 'new-night' })
    const { nights, standings } = await league()
    expect(nights).toMatchObject([{ kind: 'casual' }, { kind: null, winners: ['Bob'] }])
    expect(standings.map((line) => line.nights)).toEqual([1, 1, 1])
  })

  test('left for over 12 hours goes to the league', async () => {
    const { dataDir, expected } = copyOf('third-game')
    const clock = fakeClock(expected.savedAt + 13 * 60 * 60_000)
    const host = await Client.host(await startTestHub({ dataDir, clock }))
    expect(host.room.players).toEqual([])
    expect((await host.must({ type: 'league' })).league.standings).toMatchObject([
      { name: 'Cy', points: 10 },
      { points: 7 },
      { points: 7 },
    ])
  })
})

describe('the migration', () => {
  /** What the engine holds after opening the folder, with writing stopped dead after `writes` files. */
  async function migrate({ dataDir, clock }, writes = Infinity) {
    const folder = openFolder(dataDir)
    const { engine } = startNight([], { saved: loadRecords(folder), clock })
    engine.stop()
    let killed = false
    const mortal =
      (write) =>
      (...args) => {
        killed = writes-- <= 0
        if (killed) throw new Error('Killed')
        return write(...args)
      }
    const { replace, replaceInPieces } = folder
    await startSaver({
      folder: { ...folder, replace: mortal(replace), replaceInPieces: mortal(replaceInPieces) },
      clock,
      engine,
      onTrouble() {},
    })
    return { killed, records: JSON.parse(JSON.stringify(engine.snapshot())) }
  }

  test.each(readdirSync(FIXTURES))('of %s can be killed before any file', async (fixture) => {
    const { records } = await migrate(copyOf(fixture))
    let writes = 0
    for (let killed = true; killed; writes++) {
      const copy = copyOf(fixture)
      const before = copy.files()
      killed = (await migrate(copy, writes)).killed
      expect((await migrate(copy)).records).toEqual(records)
      expect(copy.files()).toMatchObject({
        'league.format-1.json': before['league.json'],
        'settings.format-1.json': before['settings.json'],
      })
    }
    expect(writes).toBeGreaterThan(5)
  })

  test('keeps no copy of hidden dice', async () => {
    const { host, files } = await opened('living-room')
    const holdingDice = () => Object.keys(files()).filter((name) => /"hands"/.test(files()[name]))
    expect(holdingDice()).toEqual(['night.journal'])
    await host.must({ type: 'end' })
    expect(holdingDice()).toEqual([])
  })

  test('keeps no copy of a person who is then deleted', async () => {
    const { hub, host, files, league, dataDir, clock } = await opened('mid-heat')
    expect(files()['league.format-1.json']).toContain('Maya')
    await host.must({ type: 'delete-person', person: (await league()).standings[0].person })
    await hub.close()
    await (await startTestHub({ dataDir, clock })).close()
    expect(Object.keys(files()).filter((name) => files()[name].includes('Maya'))).toEqual([])
    expect(files()).not.toHaveProperty(['settings.format-1.json'])
  })
})
