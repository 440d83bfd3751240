import * as v from 'valibot'
import { expect } from 'vitest'
import { createBots } from '#main/bots/index'
import { createEngine, ownView, roomViews, SCHEMAS, tableView } from '#main/engine/index'
import { COMMANDS } from '#shared/protocol/commands'
import { isRefusal } from '#shared/refusals'
import { quickMove } from './autoplay'
import { fakeClock } from './clock'
import { seeded } from './random'

const HUB_STATUS = { join: null, logo: null, notices: [], screens: [], sound: null, until: null }
const VISITOR = { address: '', secure: false, private: false, mustWait: false }

const isAboutTable = (type: string) => 'table' in COMMANDS[type].fields.entries

/** The engine alone, on a fake clock. Each name is a phone; an array of names shares one. */
export function startNight(
  names: (string | string[])[] = [],
  { seed = 1, saved = {}, clock = fakeClock() } = {},
) {
  const random = seeded(seed)
  const bots = createBots({ resources: 'resources', random })
  const secrets = { create: () => `token ${random(1e9)}`, hash: (secret) => secret }
  const engine = createEngine({ saved, clock, random, secrets, bots })
  const { night } = engine
  const ids: Record<string, string> = {}
  engine.start()

  const reasonOf = (outcome) => (isRefusal(outcome) ? outcome.refused : null)

  const send = (sender, type, fields): any => engine.execute(sender, { type, fields })
  const onPhone = (device) => ({ role: 'phone', device })

  /** Connects a phone, a new one unless it has a token, and returns its id. */
  function phone(token?: string) {
    const hello = { role: 'phone', room: night.settings.value.code, token } as const
    const { client }: any = engine.greet(VISITOR, hello)
    engine.setOnline(client.device, true)
    return client.device
  }

  /** Like `host`, `guest` and `fromPhone`, it returns the reason for a refusal, or null. */
  function join(name: string, device = phone()) {
    const outcome = send(onPhone(device), 'join', { name })
    if (outcome.player) ids[name] = outcome.player
    return reasonOf(outcome)
  }

  const fromPhone = (device, type, fields = {}) => reasonOf(send(onPhone(device), type, fields))
  const host = (type, fields = {}) =>
    reasonOf(send({ role: 'host' }, type, { ...(isAboutTable(type) && { table: 1 }), ...fields }))
  const guest = (player, type, fields = {}) =>
    fromPhone(night.players.get(player).device, type, { player, ...fields })

  /** The game message that a screen gets, or that this player's phone does. */
  function game(number = 1, player?: string): any {
    const table = night.tables.get(number)
    const own = ownView(night, table, night.players.get(player)?.device)
    return { ...tableView(night, table), clock: engine.tableClock(number), ...own }
  }

  function room(player?: string): any {
    const device = player && night.players.get(player).device
    return roomViews(night, HUB_STATUS)(device ? onPhone(device) : { role: 'host' })
  }

  function act(player, action) {
    const { turn } = night.tables.get(night.players.get(player).table)
    return guest(player, 'act', { turn, action })
  }

  /** One guest's move, or the end of a reveal. */
  function step(table = 1) {
    const { phase, active } = game(table)
    const refusal =
      phase === 'reveal'
        ? host('skip', { table })
        : act(active, quickMove(game(table, active), active, random))
    if (refusal) throw new Error(`Refused: ${refusal}`)
  }

  function playUntil(phase: string, table = 1) {
    while (game(table).phase !== phase) step(table)
    return game(table)
  }

  for (const party of names) {
    const device = phone()
    for (const name of [party].flat()) join(name, device)
  }
  return {
    ...{ engine, night, clock, ids, phone, join, host, guest, fromPhone },
    ...{ game, room, act, step, playUntil },
  }
}

export function guests(count: number) {
  return Array.from({ length: count }, (_, index) => `Guest ${index + 1}`)
}

/** Fails unless a record would be read back from disk exactly as it is. */
export function expectToReadBack(collection: string, record: unknown) {
  const stored = JSON.parse(JSON.stringify(record))
  expect(v.parse(SCHEMAS[collection], stored)).toEqual(stored)
}
