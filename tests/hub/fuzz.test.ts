import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LEAGUE_COLLECTIONS } from '#main/storage/league-file'
import { COMMANDS } from '#shared/protocol/commands'
import { quickMove } from '../support/autoplay'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom } from '../support/hub'
import { seeded } from '../support/random'

const TYPES = Object.keys(COMMANDS)
const read = (hub, file: string) => readFileSync(join(hub.dataDir, file), 'utf8')
const saved = (hub) =>
  ['night.journal', 'results.journal', 'settings.json', 'league.json'].map((file) =>
    read(hub, file),
  )
/** The league is written in the background, and until then the journal holds its changes. */
const isFiled = (hub) =>
  !LEAGUE_COLLECTIONS.some((collection) => read(hub, 'night.journal').includes(`["${collection}",`))

test('any message at all gets exactly one reply', async () => {
  const clock = fakeClock()
  const { hub, phones, sync } = await startRoom(['Ann', 'Bob'], { clock })
  const keys = fc.constantFrom(
    'player',
    'turn',
    'action',
    'name',
    'game',
    'rules',
    'table',
    'version',
    'role',
    '__proto__',
  )
  const shaped = fc
    .tuple(
      fc.constantFrom(...TYPES.filter((type) => type !== 'new-night'), 'hello'),
      fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 })),
    )
    .map(([type, fields]) => JSON.stringify({ ...fields, id: 0.5, type }))
  const [ann] = phones
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.string({ unit: 'binary' }), fc.json(), fc.uint8Array(), {
        weight: 6,
        arbitrary: shaped,
      }),
      async (message) => {
        ann.frames.length = 0
        ann.socket.send(message)
        await ann.must({ type: 'ping' })
        expect(ann.frames.filter(({ type }) => type === 'ok' || type === 'error')).toHaveLength(2)
        await clock.advance(50, sync)
      },
    ),
    { seed: 21, numRuns: 1500 },
  )
  expect(hub.warnings).toEqual([])
})

/** Well-formed fields for any command, so that most get as far as the engine. */
function fieldsFor(client, everyone, random) {
  const any = (items) => items[random(items.length)]
  const player =
    random(4) && client.room.yours.length ? any(client.room.yours) : any([...everyone, 'nobody'])
  const game = any(['liars-dice', 'bash'])
  return {
    player,
    game,
    preset: any(['classic', game === 'bash' ? 'mia' : 'dudo', 'no-wilds']),
    turn: (client.game?.turn ?? 0) - Number(random(5) === 0),
    action: {
      type: any(['roll', 'bid', 'challenge', 'exact', 'clear', 'announce', 'pass', 'give-up']),
      count: random(8),
      face: random(7),
      score: any([31, 54, 66, 21, 9]),
    },
    name: any(['Ann', 'Bob', 'Eve', 'Fay', 'Gus', '']),
    on: random(3) === 0,
    allow: true,
    table: 1 + Number(random(3) === 0),
    tableSize: 2 + random(3),
    level: any(['rookie', 'regular']),
    players: [...everyone].reverse(),
    says: 'bluff',
    text: 'Hello',
    sheet: any(['results', 'standings']),
    pace: any(['relaxed', 'brisk']),
    turnTimer: any([0, 15]),
    night: 'none',
    keep: 'a',
    merge: 'b',
    person: 'c',
    console: 'd',
    nights: ['none'],
    same: true,
    file: 'e',
    minutes: any([10, 30, 5]),
    how: any(['final', 'crown', 'abandon']),
    reaction: 'fishy',
  }
}

test.each([1, 2, 3, 4])(
  'commands in any order never throw, and a refusal changes nothing (seed %i)',
  async (seed) => {
    const clock = fakeClock()
    const { hub, host, phones } = await startRoom(['Ann', 'Bob', 'Cy'], { clock, seed })
    const clients = [host, host, ...phones]
    const random = seeded(seed)
    const types = TYPES.filter((type) => type !== 'new-night')
    const sync = () => Promise.all(clients.map((client) => client.sync()))
    const outcomes = { ok: 0, error: 0 }

    for (let step = 0; step < 1100; step++) {
      const client = clients[random(clients.length)]
      const { game } = client
      const command = {
        ...fieldsFor(
          client,
          host.room.players.map(({ id }) => id),
          random,
        ),
        type: types[random(types.length)],
      }
      // Left to chance, the room empties and every command is refused at the door.
      if (client !== host && !client.room.yours.length) command.type = 'join'
      if (client === host && random(6) === 0)
        command.type = ['start', 'tournament', 'lock', 'party', 'skip'][random(5)]
      if (game?.phase === 'play' && game.active in game.private && random(4)) {
        const action = quickMove(game, game.active, random) ?? command.action
        Object.assign(command, { type: 'act', player: game.active, turn: game.turn, action })
      }
      // A new code would close any phone that holds nobody.
      if (command.type === 'change-code' && phones.every(({ room }) => room.yours.length))
        command.keep = undefined
      await expect.poll(() => isFiled(hub), { interval: 1 }).toBe(true)
      const before = saved(hub)
      const reply = await client.send(command)
      outcomes[reply.type]++
      if (reply.type === 'error') expect(saved(hub), command.type).toEqual(before)
      await clock.advance(400, sync)
      await sync()
    }

    expect(hub.warnings).toEqual([])
    expect(Math.min(outcomes.ok, outcomes.error)).toBeGreaterThan(200)

    // What each phone was told step by step is what it would be told afresh.
    await host.must({ type: 'pause', on: true })
    for (const phone of phones) {
      for (const player of phone.room.yours) await phone.must({ type: 'check-in', player })
    }
    const views = ({ room, games }) => [
      room,
      [...games.values()].map((each) => ({ ...each, clock: each.clock?.total })),
    ]
    for (const phone of phones) {
      await phone.sync()
      const told = views(phone)
      expect(views(await Client.resume(hub, phone.token))).toEqual(told)
    }
  },
)
