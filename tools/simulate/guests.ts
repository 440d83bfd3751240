// Guests who see only what their phones would, think like regular robots, and take a person's time.

import { createBots } from '#main/bots/index'
import {
  createEngine,
  ownView,
  roomViews,
  tableView,
  type Engine,
  type HubStatus,
} from '#main/engine/index'
import type { Bots, BotTurn } from '#shared/bots'
import { GUEST_SECONDS } from '#shared/games/duration'
import { specOf } from '#shared/games/index'
import { objectionToPredicting } from '#shared/predictions'
import type { Request, StepType } from '#shared/protocol/commands'
import type { RoomMessage } from '#shared/protocol/room'
import { isRefusal } from '#shared/refusals'
import { RESOURCES } from '../resources'
import { seededRandom, seededRng } from '../seeded'
import { createSimulatedClock, type SimulatedClock } from './clock'

export const HOST = { role: 'host' } as const
const NO_HUB: HubStatus = {
  join: { url: '', typed: '', secure: false, addresses: [], reached: true, wifi: null },
  ...{ logo: null, slides: [], notices: [], screens: [], sound: null, until: null },
}
const PREDICTIONS_MADE = 0.8

interface Simulation {
  readonly engine: Engine
  readonly clock: SimulatedClock
  readonly bots: Bots
  readonly rng: () => number
  /** The mean. Each move takes between a half and one and a half times this. */
  readonly moveSeconds: number
  /** How each player looks at their phone. */
  readonly glances: Map<string, () => void>
}

/** The real engine at relaxed pace, with nobody in the room yet. */
export function openRoom(seed: number, moveSeconds: number): Simulation {
  const clock = createSimulatedClock()
  const random = seededRandom(seed)
  const bots = createBots({ resources: RESOURCES, random })
  const secrets = { create: () => String(random(1e9)), hash: (secret: string) => secret }
  const engine = createEngine({ saved: {}, clock, random, secrets, bots })
  const glances: Simulation['glances'] = new Map()
  engine.subscribe((changes) => {
    for (const { collection, key } of changes) {
      if (collection === 'players') glances.get(key)?.()
      if (collection !== 'tables') continue
      for (const { id } of engine.night.find.playersByTable(key)) glances.get(id)?.()
    }
  })
  engine.start()
  return { engine, clock, bots, rng: seededRng(seed + 1), moveSeconds, glances }
}

export function roomOf({ night }: Engine): RoomMessage {
  return roomViews(night, NO_HUB)(HOST)
}

/** Seconds until a guest who has been called checks in, or null if they never do. */
type Walk = () => number | null

/** Seats a guest on a phone of their own, who then plays whatever they are dealt. */
export function seatGuest(simulation: Simulation, name: string, walk: Walk = () => 0): string {
  const { engine, clock, bots, rng, moveSeconds } = simulation
  const { night } = engine
  const visitor = { address: '', secure: false, private: false, mustWait: false }
  const admitted = engine.greet(visitor, { role: 'phone', room: night.settings.value.code })
  if (isRefusal(admitted) || admitted.client.role !== 'phone') throw new Error('No phone got in')
  const { client } = admitted
  engine.setOnline(client.device, true)
  engine.execute(client, { type: 'join', fields: { name } })
  const [player = ''] = night.devices.get(client.device)?.players ?? []
  const send = (command: Request<StepType>): unknown => engine.execute(client, command)
  const later = (seconds: number, run: () => unknown): unknown =>
    clock.after((0.5 + rng()) * seconds * 1000, run)

  /** What they have begun to think about, so that they begin only once. */
  let considering = ''

  function glance(): void {
    const own = night.players.get(player)
    const table = night.tables.get(own?.table)
    if (own?.called) {
      const seconds = considering === `called to ${own.table}` ? null : walk()
      if (seconds !== null)
        clock.after(seconds * 1000, () => send({ type: 'check-in', fields: { player } }))
      return void (considering = `called to ${own.table}`)
    }
    if (own?.standIn) {
      if (considering !== 'away')
        later(moveSeconds, () => send({ type: 'check-in', fields: { player } }))
      return void (considering = 'away')
    }
    if (!table || table.over) return void (considering = '')
    const hand = ownView(night, table, client.device).private[player]?.hand ?? null
    const situation = `${table.number} ${table.turn} ${Boolean(hand)}`
    if (situation === considering) return
    considering = situation

    const view = tableView(night, table)
    const seat = { player, active: view.active, hand, public: view.public }
    void consider({ game: view.game, level: 'regular', seat }, view.turn)
  }

  async function consider(question: BotTurn, turn: number): Promise<void> {
    const { game, seat } = question
    const [first] = specOf(game).legalActions(seat)
    if (first) {
      const action = first.type === 'roll' ? first : await bots.choose(question)
      // In Bash, believing and announcing are the two halves of one move.
      const share = action.type === 'clear' || action.type === 'announce' ? 1 / 2 : 1
      const seconds = action.type === 'roll' ? GUEST_SECONDS.roll : share * moveSeconds
      later(seconds, () => send({ type: 'act', fields: { player, turn, action } }))
    } else if (
      !objectionToPredicting({ game, ...seat }, player, [player]) &&
      rng() < PREDICTIONS_MADE
    ) {
      const says = bots.predict(question)
      later(moveSeconds / 4, () => send({ type: 'predict', fields: { player, turn, says } }))
    }
  }

  simulation.glances.set(player, glance)
  glance()
  return player
}
