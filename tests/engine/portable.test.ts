import { runInNewContext } from 'node:vm'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { quickMove } from '../support/autoplay'
import { fakeClock } from '../support/clock'
import { seeded } from '../support/random'

/** The engine as a page would bundle it, in a context with nothing of Node's in it. */
async function engineWithoutNode() {
  const [{ output }]: any = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      minify: false,
      lib: { entry: 'src/main/engine/index.ts', name: 'engine', formats: ['iife'] },
    },
  })
  return runInNewContext(`${output[0].code}; engine`, { TextEncoder })
}

test('the engine plays a game to its winner with no Node API', async () => {
  const { createEngine, ownView, tableView } = await engineWithoutNode()
  const random = seeded(1)
  const secrets = { create: () => 'token', hash: (secret) => secret }
  const bots = { witness() {}, forget() {} }
  const engine = createEngine({ saved: {}, clock: fakeClock(), random, secrets, bots })
  const { night } = engine
  engine.start()

  const { client } = engine.greet({}, { role: 'phone', room: night.settings.value.code })
  const send = (type, fields) => engine.execute(client, { type, fields })
  const players = ['Ann', 'Bob'].map((name) => send('join', { name }).player)
  send('configure', { pace: 'instant' })
  send('start', { game: 'liars-dice', preset: 'quick' })

  for (let table = night.tables.get(1); !table.over; table = night.tables.get(1)) {
    const game = { ...tableView(night, table), ...ownView(night, table, client.device) }
    const action = quickMove(game, game.active, random)
    expect(send('act', { player: game.active, turn: game.turn, action })).toBeUndefined()
  }
  expect(players).toContain(night.tables.get(1).winner)
})
