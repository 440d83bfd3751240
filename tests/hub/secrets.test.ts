import { describe, expect, test } from 'vitest'
import { HOST_COMMANDS, LAPTOP_COMMANDS, STAFF_COMMANDS } from '#shared/protocol/commands'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom } from '../support/hub'
import { seeded } from '../support/random'
import { bid, challenge, roll } from '../support/rounds'

/** The same night twice, with only Ann's dice falling differently. Returns what everyone heard. */
async function overhear(begin, script, shift) {
  const base = seeded(4)
  let annRolling = false
  const random = (below) => (base(below) + (annRolling ? shift : 0)) % below
  const clock = fakeClock()
  const room = { ...(await startRoom(['Bob', 'Ann', 'Cy'], { random, clock })), clock, shift }
  const { hub, host, phones } = room
  const ann = phones[1]
  const clients = [host, await Client.screen(hub), phones[0], phones[2]]
  const sync = async () => {
    for (const client of [ann, ...clients]) await client.sync()
  }

  await begin(room)
  await sync()
  await script(async (action, phone = room.onTurn()) => {
    annRolling = phone === ann
    await phone.act(action)
    annRolling = false
    await sync()
  }, room)

  // Joining, rejoining, a host's tools and the end of the game are the side channels.
  clients.push(await Client.phone(hub, 'Di'), await Client.screen(hub))
  clients.push(await Client.resume(hub, phones[2].token))
  await ann.close()
  await host.until(() => !host.room.players[1].online)
  const thief = await Client.phone(hub)
  await thief.must({ type: 'reclaim', name: 'Ann' })
  await host.must({ type: 'approve', player: ann.player, allow: true })
  clients.push(thief)
  await sync()
  for (const type of ['end', 'new-night', 'league']) await host.must({ type })
  await host.must({ type: 'export', sheet: 'results' })
  await thief.until(() => thief.closed)
  await Promise.all(clients.map((client) => client.sync()))

  const steady = (frames) =>
    JSON.stringify(
      frames.filter(({ type }) => type !== 'ok' || frames === host.frames),
      (key, value) => (key === 'token' ? undefined : value),
    ).replaceAll(`:${hub.port}`, '')
  const hands = ann.frames.flatMap((frame) => frame.private?.[ann.player]?.hand ?? [])
  return {
    others: clients.map(({ frames }) => steady(frames)),
    hands,
    ann: ann.player,
    log: hub.warnings,
  }
}

const classic =
  (game) =>
  ({ host }) =>
    host.must({ type: 'start', game, preset: game === 'bash' ? 'mia' : 'classic' })

/** Game 1 of a party is Liar's Dice, and game 6 is Bash with passing. A robot watches it. */
const scored =
  (game) =>
  async ({ host }) => {
    await host.must({ type: 'party', minutes: 120 })
    await host.must({ type: 'skip' })
    while (game === 'bash' && host.room.event.game < 6)
      for (const type of ['end', 'skip']) await host.must({ type })
    await host.must({ type: 'add-bot', level: 'shark' })
  }

/** After each move everyone predicts and reacts. What Ann predicts goes with her dice. */
const withHeckling = (script) => (play, room) =>
  script(async (...move) => {
    await play(...move)
    for (const phone of room.phones) {
      const { player, game } = phone
      const says = phone === room.phones[1] && room.shift ? 'true' : 'bluff'
      await phone.send({ type: 'predict', player, turn: game.turn, says })
      await phone.send({ type: 'react', player, reaction: 'fishy' })
    }
    await room.clock.advance(1000, room.sync)
  }, room)

const SCRIPTS = {
  async 'liars-dice'(play, { phones }) {
    for (const phone of phones) await play(roll, phone)
    for (const count of [1, 2, 2, 99, 3, 4]) await play(bid(count, 4))
  },
  async bash(play) {
    for (const score of [31, 41, 51, 61, 62]) {
      for (const action of [{ type: 'clear' }, roll, roll, { type: 'announce', score }])
        await play(action)
    }
    await play({ type: 'pass', score: 63 })
  },
}

test.each(Object.keys(SCRIPTS))(
  "in %s, no frame to anyone else depends on a player's hidden dice",
  async (game) => {
    const first = await overhear(classic(game), SCRIPTS[game], 0)
    const second = await overhear(classic(game), SCRIPTS[game], 1)
    expect(second.hands).not.toEqual(first.hands)
    expect(second.others).toEqual(first.others)
    expect(first.log).toEqual([])
  },
)

test.each(Object.keys(SCRIPTS))(
  'in scored %s, nor does any depend on what a player has predicted',
  async (game) => {
    const first = await overhear(scored(game), withHeckling(SCRIPTS[game]), 0)
    const second = await overhear(scored(game), withHeckling(SCRIPTS[game]), 1)
    expect(second.hands).not.toEqual(first.hands)
    expect(first.others[0]).toMatch(/"type":"reaction"/)
    expect(first.others[0]).toContain(`"envelopes":["${first.ann}"]`)
    expect(second.others).toEqual(first.others)
  },
)

test('that comparison does notice dice that are shown', async () => {
  const script = async (play, room) => {
    await SCRIPTS['liars-dice'](play, room)
    await play(challenge)
  }
  const [first, second] = [
    await overhear(classic('liars-dice'), script, 0),
    await overhear(classic('liars-dice'), script, 1),
  ]
  expect(second.others[0]).not.toEqual(first.others[0])
})

/** The paths of every list of die faces in a frame. */
function diceIn(value, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return []
  const dice =
    Array.isArray(value) && value.length > 0 && value.every((die) => die >= 1 && die <= 6)
  return dice
    ? [path]
    : Object.entries(value).flatMap(([key, inner]) => diceIn(inner, `${path}/${key}`))
}

test.each(['liars-dice', 'bash'])(
  'through a whole game of %s, dice travel only to their owner or in a reveal',
  async (game) => {
    const { hub, host, phones } = await startRoom(['Ann', 'Bob'])
    phones.push(await Client.phone(hub, 'Cy', 'Di'))
    const everyone = [host, await Client.screen(hub), ...phones]
    await host.must({ type: 'add-bot', level: 'regular' })
    await host.must({ type: 'configure', pace: 'instant' })
    phones.forEach((phone, seed) => autoplay(phone, seed))
    await host.must({ type: 'start', game })
    await Promise.all(everyone.map((client) => client.until(() => client.game?.phase === 'over')))

    for (const client of everyone) {
      const found = client.frames.flatMap((frame) =>
        diceIn(frame).map((path) => `${frame.phase} ${path}`),
      )
      const allowed = (line) =>
        client.players.some((player) => line.endsWith(` /private/${player}/hand`)) ||
        /^reveal \/public\/reveal\/hands\/|^over \/story\/chart\/| \/summary\/faces$/.test(line)
      expect(found.length).toBeGreaterThan(0)
      expect(found.filter((line) => !allowed(line))).toEqual([])
      expect(JSON.stringify(client.frames)).not.toContain(hub.hostKey)
    }
  },
)

describe('who may do what', () => {
  const FIELDS = {
    ...{ rounds: 2, points: 1, reason: 'a', code: 'a', best: 1, slide: 'a' },
    game: 'bash',
    name: 'X',
    on: true,
    table: 1,
    level: 'rookie',
    players: [],
    allow: true,
    tableSize: 4,
    finishBy: null,
    text: 'hi',
    night: 'n',
    nights: ['n'],
    file: 'f',
    merge: 'b',
    person: 'p',
    sheet: 'results',
    console: 'c',
    minutes: 12,
    how: 'crown',
  }
  const codes = async (client, group, player) => {
    const replies = await Promise.all(
      Object.keys(group).map((type) =>
        client.send({ ...FIELDS, keep: type === 'change-code' ? [] : 'a', player, type }),
      ),
    )
    return [...new Set(replies.map(({ code }) => code))]
  }

  test('nobody can act for a player on another phone, not even the host', async () => {
    const { host, phones, onTurn, sync } = await startRoom(['Ann', 'Bob'])
    await host.must({ type: 'start', game: 'bash' })
    await sync()
    const { active: player, turn } = host.game
    for (const intruder of [host, phones.find((phone) => phone !== onTurn())]) {
      expect((await intruder.act({ type: 'clear' }, player)).code).toBe('forbidden')
      expect((await intruder.send({ type: 'leave', player })).code).toBe('forbidden')
    }
    expect(host.game.turn).toBe(turn)
  })

  test('a guest or a screen cannot host', async () => {
    const { hub, phones } = await startRoom(['Ann', 'Bob'])
    const all = { ...HOST_COMMANDS, ...STAFF_COMMANDS, ...LAPTOP_COMMANDS }
    for (const client of [phones[1], await Client.screen(hub)]) {
      expect([await codes(client, all, phones[0].player), client.room.desk]).toEqual([
        ['forbidden'],
        null,
      ])
    }
  })

  test("the first phone hosts games but not the laptop's business, until its rights are taken back", async () => {
    const { host, phones } = await startRoom(['Ann', 'Bob'])
    const [ann] = phones
    await ann.must({ type: 'start', game: 'bash' })
    expect(await codes(ann, { ...STAFF_COMMANDS, ...LAPTOP_COMMANDS }, ann.player)).toEqual([
      'forbidden',
    ])
    await host.must({ type: 'pass-host', player: null })
    expect(await codes(ann, HOST_COMMANDS, ann.player)).toEqual(['forbidden'])
  })
})
