import { readonly, ref, type Ref } from 'vue'
import type { Command, CommandType, HelloCommand } from '#shared/protocol/commands'
import type { Welcome } from '#shared/protocol/messages'
import { dial } from './dial'
import { createHubClock } from './hub-clock'
import { openLine, type Line, type News } from './line'
import { OFFLINE, type Refused, type Reply } from './replies'
import type { Network, Transport } from './transport'

/** A hub that accepts a connection and drops it at once must not be dialled in a tight loop. */
const REDIAL_MS = 100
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
  /** A line has opened, and the hub is about to send every view afresh. */
  opened(): void
  /** The hello was accepted. Its reply comes after the views. */
  welcomed(welcome: Welcome): void
  news(message: News): void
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
  /** Called once the hub has taken a new line in place of the closed ones. */
  const onReplaced: (() => void)[] = []
  let hangUp: (() => void) | undefined
  let line: Line | undefined

  function stop(next: Status): void {
    hangUp?.()
    line?.close(new Promise((resolve) => onReplaced.push(resolve)))
    hangUp = line = undefined
    status.value = next
  }

  function start(next: 'connecting' | 'away'): void {
    stop(next)
    refusal.value = null
    hangUp = dial(browser, next === 'away', {
      opened: (transport) => void greet(transport),
      received: (text) => line?.receive(text),
      ended: lost,
    })
  }

  function lost(): void {
    const next = status.value === 'connecting' ? 'connecting' : 'away'
    stop(next)
    startAfter(REDIAL_MS, next)
  }

  function startAfter(milliseconds: number, next: 'connecting' | 'away'): void {
    const redial = setTimeout(() => start(next), milliseconds)
    hangUp = () => clearTimeout(redial)
  }

  function news(message: News): void {
    if (message.type === 'replaced') stop('replaced')
    else events.news(message)
  }

  async function greet(transport: Transport): Promise<void> {
    const greeted = (line = openLine(transport, clock, { news, silent: lost }))
    events.opened()
    const reply = await greeted.greet(events.hello())
    if (line !== greeted) return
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
    if (line) line.probe()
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
      line && status.value === 'online' ? line.ask(command) : Promise.resolve(OFFLINE),
  }
}
