import * as v from 'valibot'
import { expect, test } from 'vitest'
import { SCHEMAS } from '#main/engine/index'
import { SPECS } from '#shared/games/index'
import { expectToReadBack, guests, startNight } from '../support/night'

const LINEUPS = Object.entries(SPECS).flatMap(([game, { presets }]) =>
  Object.keys(presets).map((preset) => ({ game, preset })),
)

/** Every record that an evening writes: a casual game with a jury, a party, Rounds, then a tournament. */
async function recordsOfAnEvening(lineup) {
  const { engine, night, clock, host, guest, fromPhone, phone, ids, game, step, playUntil } =
    startNight(guests(4))
  const written = Object.entries(engine.snapshot()).flatMap(([collection, records]) =>
    Object.values(records).map((record) => ({ collection, record })),
  )
  engine.subscribe((changes) => {
    for (const { collection, after } of changes)
      if (after) written.push({ collection, record: after })
  })

  host('start', lineup)
  while (game().phase !== 'over') {
    for (const player of Object.values(ids))
      guest(player, 'vote', { turn: game().turn, says: 'bluff' })
    step()
  }
  host('party', { minutes: 10 })
  await clock.advance(60_000)
  host('end-event', { how: 'crown' })
  playUntil('over')
  for (const player of Object.values(ids)) host('team', { player, name: 'Us' })
  host('rounds')
  for (const player of Object.values(ids)) guest(player, 'check-in')
  host('start-round')
  host('correct', { player: ids['Guest 1'], points: 1, reason: 'A spill' })
  host('end-event', { how: 'crown' })
  playUntil('over')
  host('tournament', { ...lineup, tableSize: 4 })
  for (const player of Object.values(ids)) guest(player, 'check-in')
  playUntil('over')

  engine.setOnline(night.players.get(ids['Guest 1']).device, false)
  fromPhone(phone(), 'reclaim', { name: 'Guest 1' })
  host('remove', { player: ids['Guest 2'] })
  host('save-rules', { ...lineup, name: 'Ours' })
  const { url }: any = engine.execute({ role: 'host' }, { type: 'console-link', fields: {} })
  engine.greet(
    { address: '', secure: true, private: true, mustWait: false },
    { role: 'console', ticket: url.split('=')[1] },
  )
  return written
}

test.each(LINEUPS)(
  'every record of an evening of $game, $preset, reads back whole',
  async (lineup) => {
    for (const { collection, record } of await recordsOfAnEvening(lineup))
      expectToReadBack(collection, record)
  },
)

/** Only a scored game has some of these, and records in storage format 1 have none. */
const OPTIONAL = [
  'appearances.look',
  'entries.catches',
  'entries.teams',
  'logs.predictions',
  ...['drawn', 'finishedAt', 'team'].flatMap((it) => [`players.${it}`, `departed.${it}`]),
  'players.timedOut',
  'departed.timedOut',
  'results.predictions',
  'tables.points',
]

test('a record that lacks any other field fails its schema', async () => {
  const written = await recordsOfAnEvening({ game: 'liars-dice', preset: 'quick' })
  const latest = new Map(written.map(({ collection, record }) => [collection, record]))
  expect([...latest.keys()].sort()).toEqual(Object.keys(SCHEMAS).sort())

  const tolerated = [...latest].flatMap(([collection, record]) =>
    Object.keys(record)
      .filter((field) => v.is(SCHEMAS[collection], { ...record, [field]: undefined }))
      .map((field) => `${collection}.${field}`),
  )
  expect(tolerated.filter((field) => !OPTIONAL.includes(field))).toEqual([])
})
