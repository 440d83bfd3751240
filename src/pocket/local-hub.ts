import { readonly, ref } from 'vue'
import {
  createEngine,
  HOME_TABLE,
  objectionTo,
  roomViews,
  type Client,
  type Clock,
  type Engine,
  type HubStatus,
  type Snapshot,
} from '#main/engine/index'
import { sendTable, type Follower } from '#main/hub/game-feed'
import { parseMessage } from '#main/hub/parsing'
import type { Bots } from '#shared/bots'
import { LIMITS } from '#shared/limits'
import type { CommandType, Request, StepType } from '#shared/protocol/commands'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import type { Status } from '#ui/connection/connection'
import type { Hub } from '#ui/connection/hub'
import { OFFLINE, type Reply } from '#ui/connection/replies'
import { keepViews } from '#ui/connection/views'

export interface LocalHubOptions {
  readonly saved: Snapshot
  readonly clock: Clock
  readonly random: (below: number) => number
  readonly bots: Bots
  /** Called after each step that changed anything, before the page is shown it. */
  changed(engine: Engine): void
}

const HOST: Client = { role: 'host' }

const NO_NETWORK: HubStatus = {
  join: { url: '', typed: '', secure: false, addresses: [], reached: true, wifi: null },
  logo: null,
  slides: [],
  notices: [],
  screens: [],
  sound: null,
  until: null,
}

/** The night's one phone, which is added the first time. */
function onlyPhone(engine: Engine): string {
  const { devices, settings } = engine.night
  const visitor = { address: '', secure: true, private: true, mustWait: false }
  if (devices.size === 0) engine.greet(visitor, { role: 'phone', room: settings.value.code })
  return devices.all()[0]?.id ?? ''
}

/**
 * A hub inside the page, for one phone that holds every player and also hosts. The screens get the
 * views that a real hub would send them. After `disconnect` it stands still, as `replaced`.
 */
export function createLocalHub({ changed, ...given }: LocalHubOptions): Hub {
  // Nobody connects, so no token is ever asked for.
  const secrets = { create: () => 'this-phone', hash: (secret: string) => secret }
  const engine = createEngine({ ...given, secrets, keepsGames: true })
  const { night } = engine
  const device = onlyPhone(engine)
  const status = ref<Status>('idle')
  const { views, receive } = keepViews()
  const phone: Follower = {
    client: { role: 'phone', device },
    games: new Map(),
    connection: { send: (text) => receive(JSON.parse(text)) },
  }

  function show(): void {
    const viewFor = roomViews(night, NO_NETWORK)
    receive({ ...viewFor(phone.client), desk: viewFor(HOST).desk })
    sendTable(engine, HOME_TABLE, [phone])
  }

  function perform(command: object): Outcome<object | void> {
    const { request } = parseMessage(JSON.stringify({ ...command, id: 0 }))
    if (isRefusal(request)) return request
    // There is no TV to see it.
    if (request.type === 'rattle') return undefined
    const seats = request.type === 'join' || request.type === 'add-bot'
    if (seats && night.players.size >= LIMITS.table) return refuse('table-full')
    const step = request as Request<StepType>
    return engine.execute(objectionTo(night, phone.client, step) ? HOST : phone.client, step)
  }

  engine.subscribe(() => changed(engine))
  engine.subscribe(show)

  return {
    ...views,
    status: readonly(status),
    refusal: readonly(ref(null)),
    now: given.clock.now,
    connect() {
      status.value = 'online'
      engine.setOnline(device, true)
      engine.start()
      // Like any step, this ends a night that has gone idle.
      perform({ type: 'configure', reactions: false, pace: 'brisk' })
      changed(engine)
      show()
    },
    disconnect() {
      status.value = 'replaced'
      engine.stop()
    },
    async send<Type extends CommandType>(command: { type: Type }) {
      if (status.value !== 'online') return OFFLINE
      const outcome = perform(command)
      if (isRefusal(outcome)) return { type: 'error', reason: outcome.refused }
      return { ...outcome, type: 'ok', id: 0 } as Reply<Type>
    },
  }
}
