import { cpSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Client } from '../support/client'
import { SHORT, startEvening } from '../support/evening'
import { filesIn, startTestHub, tempFolder } from '../support/hub'

/** One tournament in the league, and the hub closed. */
async function closedAfterTournament() {
  const night = await startEvening(['Ann', 'Bob'])
  await night.order('configure', { pace: 'brisk' })
  await night.tournament('Ann', 'Bob')
  await night.newNight()
  await night.hub.close()
  return { night, path: (name: string) => join(night.hub.dataDir, name) }
}

test('a preference that is missing takes its default, and the rest stay', async () => {
  const { night, path } = await closedAfterTournament()
  const { room } = night.hub
  const settings = JSON.parse(readFileSync(path('settings.json'), 'utf8'))
  delete settings.preferences.hints
  writeFileSync(path('settings.json'), JSON.stringify(settings))
  await night.restart()
  expect(night.host.room).toMatchObject({ code: room, hints: true, pace: 'brisk' })
  expect(night.host.room.desk.notices).toEqual([])
})

test('a league that has gone missing comes back from its copy', async () => {
  const { night, path } = await closedAfterTournament()
  rmSync(path('league.json'))
  await night.restart()
  expect(await night.points()).toEqual({ Ann: 14, Bob: 10 })
})

describe('a league that is cut short', () => {
  async function cutShort() {
    const { night, path } = await closedAfterTournament()
    truncateSync(path('league.json'), 230)
    await night.restart()
    return { night, path }
  }

  test('gives way to its last good copy, with a notice until that is dismissed', async () => {
    const { night } = await cutShort()
    await night.restart()
    expect(await night.points()).toEqual({ Ann: 14, Bob: 10 })
    const { notices } = night.host.room.desk
    expect(notices).toMatchObject([{ kind: 'set-aside', restored: true }])
    await night.order('dismiss-notice', { file: notices[0].file })
    await night.restart()
    expect(night.host.room.desk.notices).toEqual([])
  })

  test('is not kept once a person is deleted', async () => {
    const { night, path } = await cutShort()
    const naming = () =>
      filesIn(path('.')).filter((name) => readFileSync(path(name), 'utf8').includes('"Ann"'))
    expect(naming()).toContainEqual(expect.stringContaining('damaged'))
    await night.order('delete-person', { person: (await night.league()).standings[0].person })
    await night.hub.close()
    expect(naming()).toEqual([])
  })
})

describe('a kill', () => {
  /** The folder as a kill at this moment would leave it. */
  function copyOf(dataDir: string, names = filesIn(dataDir), to = tempFolder()) {
    for (const name of names.filter((each) => !each.endsWith('.tmp')))
      cpSync(join(dataDir, name), join(to, name))
    return to
  }

  test('before the league’s file has caught up loses no champion', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    await night.order('tournament', { ...SHORT, tableSize: 4 })
    await night.checkIn('Ann', 'Bob')
    while (night.host.game.phase !== 'reveal') await night.step(1, 'Bob')
    const killed = copyOf(night.hub.dataDir)
    // A folder in the way of the league's temporary file keeps it from catching up.
    mkdirSync(join(night.hub.dataDir, 'league.json.tmp'))
    await night.order('skip')
    copyOf(night.hub.dataDir, ['night.journal', 'results.journal'], killed)

    const host = await Client.host(await startTestHub({ dataDir: killed, clock: night.clock }))
    expect((await host.must({ type: 'league' })).league.nights).toMatchObject([
      { winners: ['Ann'] },
    ])
  })

  test('between a result and the end of its game counts that game once', async () => {
    const night = await startEvening(['Ann', 'Bob'])
    await night.order('start', SHORT)
    while (night.host.game.phase !== 'reveal') await night.step(1, 'Bob')
    const killed = copyOf(night.hub.dataDir)
    await night.order('skip')
    copyOf(night.hub.dataDir, ['results.journal'], killed)

    const host = await Client.host(await startTestHub({ dataDir: killed, clock: night.clock }))
    expect(host.room.summary.games).toBe(0)
    await host.must({ type: 'skip' })
    expect(host.room.summary.standings).toMatchObject([{ name: 'Ann', games: 1 }, { name: 'Bob' }])
  })
})
