import { createBots } from '#main/bots/index'
import * as steps from '#main/engine/index'
import { isRefusal } from '#shared/refusals'
import { quickMove } from './autoplay'
import { fakeClock } from './clock'
import { seeded } from './random'

const AROUND = { join: null, logo: null, notices: [], screens: [], until: null }

/** The engine alone, on a fake clock. Each name is a phone; an array of names shares one. */
export function startNight(
  names: (string | string[])[] = [],
  { seed = 1, saved = {}, clock = fakeClock() } = {},
) {
  const random = seeded(seed)
  const bots = createBots({ resources: 'resources', random })
  const engine = steps.createEngine({ saved, clock, random, bots })
  const { night } = engine
  const ids: Record<string, string> = {}
  engine.start()

  const reasonOf = (outcome) => (isRefusal(outcome) ? outcome.refused : null)

  /** A new phone that is online, and its id. */
  function phone(token = `token ${random(1e9)}`, former = null) {
    const { id } = engine.run(() => steps.addDevice(night, token, former)) as any
    engine.setOnline(id, true)
    return id
  }

  /** Like `host` and `guest`, it returns the reason for a refusal, or null. */
  function join(name: string, device = phone()) {
    const outcome: any = engine.run(() => steps.join(night, device, name))
    if (outcome.player) ids[name] = outcome.player
    return reasonOf(outcome)
  }

  const host = (type, fields = {}, sender = null) =>
    reasonOf(engine.run(() => steps.HOST_STEPS[type](night, { table: 1, ...fields }, sender)))
  const guest = (player, type, fields = {}) =>
    reasonOf(engine.run(() => steps.PLAYER_STEPS[type](night, night.players.get(player), fields)))

  /** The game message that a screen gets, or that this player's phone does. */
  function game(number = 1, player?: string): any {
    const table = night.tables.get(number)
    const own = steps.ownView(night, table, night.players.get(player ?? '')?.device ?? '')
    return { ...steps.tableView(night, table), clock: engine.tableClock(number), ...own }
  }

  function room(player?: string): any {
    const device = player && night.players.get(player).device
    return steps.roomViews(night, AROUND)(device ? { role: 'phone', device } : { role: 'host' })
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
  return { engine, night, clock, ids, phone, join, host, guest, game, room, act, step, playUntil }
}

export function guests(count: number) {
  return Array.from({ length: count }, (_, index) => `Guest ${index + 1}`)
}
