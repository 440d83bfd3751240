import { readonly, ref, type Ref } from 'vue'
import type { Command, CommandType, HelloCommand } from '#shared/protocol/commands'
import type { Welcome } from '#shared/protocol/messages'
import { raceTransports } from './transport-race'
import { createHubClock } from './hub-clock'
import { openChannel, type Channel, type Pushed } from './channel'
import { OFFLINE, type Refused, type Reply } from './replies'
import type { Network, Transport } from './transport'

/** A hub that accepts a connection and drops it at once must not be retried in a tight loop. */
const RECONNECT_MS = 100
const FULL_RETRY_MS = 10_000

/** `away` mends itself. `replaced` and `refused` last until `connect`, unless the hub is full. */
export type Status = 'idle' | 'connecting' | 'online' | 'away' | 'replaced' | 'refused'

type Listenable = Pick<EventTarget, 'addEventListener'>

/** `window` is one. */
export interface Browser extends Network, Listenable {
  readonly document: Listenable & { readonly hidden: boolean }
}

export interface ConnectionEvents {
  /** Asked at every connect, so that it can carry the latest token. */
  hello(): HelloCommand
  /** A channel has opened, and the hub is about to send every view afresh. */
  opened(): void
  /** The hello was accepted. Its reply comes after the views. */
  welcomed(welcome: Welcome): void
  pushed(message: Pushed): void
}

export interface Connection {
  readonly status: Readonly<Ref<Status>>
  /** Why the hello was refused, while the status is `refused`. */
  readonly refusal: Readonly<Ref<Refused['reason'] | null>>
  /** The time on the hub's clock, for reading the times in its messages. */
  now(): number
  /** Starts, or starts again with a new hello. */
  connect(): void
  disconnect(): void
  /** Never rejects and never queues: with no connection it is refused as `offline`. */
  send<Type extends CommandType>(command: { type: Type } & Command<Type>): Promise<Reply<Type>>
}

export function createConnection(browser: Browser, events: ConnectionEvents): Connection {
  const status = ref<Status>('idle')
  const refusal = ref<Refused['reason'] | null>(null)
  const clock = createHubClock()
  /** Called once the hub has taken a new channel in place of the closed ones. */
  const onReplaced: (() => void)[] = []
  let cancel: (() => void) | undefined
  let channel: Channel | undefined

  function stop(next: Status): void {
    cancel?.()
    channel?.close(new Promise((resolve) => onReplaced.push(resolve)))
    cancel = channel = undefined
    status.value = next
  }

  function start(next: 'connecting' | 'away'): void {
    stop(next)
    refusal.value = null
    cancel = raceTransports(browser, next === 'away', {
      opened: (transport) => void greet(transport),
      received: (text) => channel?.receive(text),
      ended: lost,
    })
  }

  function lost(): void {
    const next = status.value === 'connecting' ? 'connecting' : 'away'
    stop(next)
    startAfter(RECONNECT_MS, next)
  }

  function startAfter(milliseconds: number, next: 'connecting' | 'away'): void {
    const timer = setTimeout(() => start(next), milliseconds)
    cancel = () => clearTimeout(timer)
  }

  function pushed(message: Pushed): void {
    if (message.type === 'replaced') stop('replaced')
    else events.pushed(message)
  }

  async function greet(transport: Transport): Promise<void> {
    const greeted = (channel = openChannel(transport, clock, { pushed, silent: lost }))
    events.opened()
    const reply = await greeted.greet(events.hello())
    if (channel !== greeted) return
    if (reply.type === 'error') {
      refusal.value = reply.reason
      stop('refused')
      if (reply.reason === 'hub-full') startAfter(FULL_RETRY_MS, 'connecting')
      return
    }
    // Only a token replaces a connection. The host's key admits any number at once.
    for (const resolve of onReplaced.splice(0)) if (reply.token) resolve()
    status.value = 'online'
    events.welcomed(reply)
  }

  function wake(): void {
    if (browser.document.hidden) return
    if (channel) channel.probe()
    else if (status.value === 'away') start('away')
  }

  browser.document.addEventListener('visibilitychange', wake)
  browser.addEventListener('online', wake)
  browser.addEventListener('pageshow', wake)

  return {
    status: readonly(status),
    refusal: readonly(refusal),
    now: clock.now,
    connect: () => start('connecting'),
    disconnect: () => stop('idle'),
    send: (command) =>
      channel && status.value === 'online' ? channel.ask(command) : Promise.resolve(OFFLINE),
  }
}
