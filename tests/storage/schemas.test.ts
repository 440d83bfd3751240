import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { openFolder } from '#main/storage/folder'
import { loadRecords } from '#main/storage/loading'
import { Client } from '../support/client'
import { startEvening } from '../support/evening'
import { startTestHub, tempFolder } from '../support/hub'
import { expectToReadBack } from '../support/night'
import { roll } from '../support/rounds'

const FIXTURES = 'tests/fixtures/format-1'

/** With a checksum that holds, so that only a schema can find fault with it. */
function appendLine(file: string, line: unknown) {
  const json = JSON.stringify(line)
  appendFileSync(file, `${crc32(json).toString(16).padStart(8, '0')} ${json}\n`)
}

const step = (...entries) => ({ at: 1, entries })

async function closedInMidGame() {
  const evening = await startEvening(['Ann', 'Bob'])
  await evening.casual('Ann', 'Bob')
  await evening.order('start', { game: 'liars-dice' })
  await evening.guest('Ann', 'act', { turn: 0, action: roll })
  const { hub, host, clock } = evening
  await hub.close()
  const { players, tables, room } = loadRecords(openFolder(hub.dataDir))
  return {
    ...{ clock, dataDir: hub.dataDir, game: host.game },
    ...{ ann: players[evening.id('Ann')], table: tables[1], room: room.value },
  }
}

describe('a journal line that fails its schema is damage', () => {
  const withState = (table, state) => ['tables', '1', { ...table, state }]
  test.each<[string, (saved: any) => unknown]>([
    ['a field of the wrong type', ({ ann }) => step(['players', ann.id, { ...ann, name: 7 }])],
    ['a missing field', ({ ann }) => step(['players', ann.id, { ...ann, look: undefined }])],
    ['an unknown collection', () => step(['constructor', 'key', {}])],
    ['another game’s state', ({ table }) => step(['tables', '1', { ...table, game: 'bash' }])],
    [
      'a die of seven',
      ({ table, ann }) => step(withState(table, { ...table.state, hands: { [ann.id]: [7] } })),
    ],
    ['no list of entries', () => ({ at: 1 })],
  ])('%s: the night resumes from the line before, and the host is told', async (_, badLine) => {
    const saved = await closedInMidGame()
    const { dataDir, clock, room, game } = saved
    const journal = join(dataDir, 'night.journal')
    appendLine(journal, step(['room', 'value', { ...room, announcement: 'Before' }]))
    appendLine(journal, badLine(saved))
    appendLine(journal, step(['room', 'value', { ...room, announcement: 'After' }]))
    const damaged = readFileSync(journal, 'utf8')

    const host = await Client.host(await startTestHub({ dataDir, clock }))
    expect(host.room).toMatchObject({
      announcement: 'Before',
      players: [{ name: 'Ann' }, { name: 'Bob' }],
      desk: { notices: [{ kind: 'set-aside' }] },
    })
    expect(host.game.public).toEqual(game.public)
    expect(readFileSync(join(dataDir, host.room.desk.notices[0].file), 'utf8')).toBe(damaged)
  })

  test('among the results, those before it still count', async () => {
    const { dataDir, clock } = await closedInMidGame()
    appendLine(join(dataDir, 'results.journal'), step(['results', 'key', { seats: 'none' }]))
    const { room } = await Client.host(await startTestHub({ dataDir, clock }))
    expect(room).toMatchObject({
      summary: { games: 1 },
      desk: { notices: [{ kind: 'set-aside' }] },
    })
  })

  test('in format 1, the lines before it are migrated', () => {
    const dataDir = tempFolder()
    cpSync(`${FIXTURES}/living-room/data`, dataDir, { recursive: true })
    const whole = loadRecords(openFolder(dataDir))
    appendLine(join(dataDir, 'night.journal'), step(['room', 'value', { reclaims: null }]))
    const folder = openFolder(dataDir)
    expect(loadRecords(folder)).toEqual(whole)
    expect(folder.tidy(0)).toEqual([expect.stringMatching(/^night\.journal\.damaged-/)])
  })
})

test.each(readdirSync(FIXTURES))('what %s is migrated to passes today’s schemas', (fixture) => {
  const migrated = loadRecords(openFolder(`${FIXTURES}/${fixture}/data`))
  expect(Object.keys(migrated.players)).not.toEqual([])
  for (const [collection, records] of Object.entries(migrated))
    for (const record of Object.values(records ?? {})) expectToReadBack(collection, record)
})
