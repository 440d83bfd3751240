import type { ClockReading } from '#shared/protocol/envelope'
import type { Ok, ServerMessage, Welcome } from '#shared/protocol/messages'
import type { HubClock } from './hub-clock'
import { OFFLINE, UNCONFIRMED, type Refused } from './replies'
import type { Transport } from './transport'

const HEARTBEAT_MS = 3000
const SILENCE_MS = 5000
/** A phone that has just woken holds a dead socket that still reads as open. */
const PROBE_MS = 700
/** The network can hold a command and deliver it long after. Past this, the hub refuses it. */
const LIFETIME_MS = 4500
/** For the error in this page's reading of the hub's clock. */
const MARGIN_MS = 500

/** Anything that the hub sends unasked. */
export type Pushed = Exclude<ServerMessage, { type: 'ok' | 'error' | 'part' | 'clock' }>

/** One open transport: it pairs replies with commands, and notices when the hub falls silent. */
export interface Channel {
  greet(hello: object): Promise<Ok<Welcome> | Refused>
  ask<Carried>(command: object): Promise<Ok<Carried> | Refused>
  receive(text: string): void
  probe(): void
  /**
   * Nothing is sent again. What is unanswered fails once it can no longer take effect: when it has
   * expired, or when `replaced` says that the hub has stopped listening to this channel.
   */
  close(replaced: Promise<void>): void
}

interface PendingCommand {
  readonly askedAt: number
  readonly expires: boolean
  settle(reply: Ok | Refused): void
}

export function openChannel(
  transport: Transport,
  clock: HubClock,
  events: { pushed(message: Pushed): void; silent(): void },
): Channel {
  const waiting = new Map<number | null, PendingCommand>()
  const deadlines: ReturnType<typeof setTimeout>[] = []
  let lastId = 0
  let parts = ''

  function send<Carried>(message: object): Promise<Ok<Carried> | Refused> {
    const id = ++lastId
    const askedAt = performance.now()
    transport.send(JSON.stringify({ ...message, id }))
    return new Promise((resolve) => {
      const settle = resolve as PendingCommand['settle']
      waiting.set(id, { askedAt, expires: 'expires' in message, settle })
    })
  }

  function ask<Carried>(command: object): Promise<Ok<Carried> | Refused> {
    const elapsed = clock.elapsed()
    if (elapsed === null) return send(command)
    return send({ ...command, expires: Math.floor(elapsed + LIFETIME_MS), parts: true })
  }

  function ping(patience: number): void {
    deadlines.push(setTimeout(events.silent, patience))
    void send({ type: 'ping', clock: true })
  }

  function clearDeadlines(): void {
    for (const deadline of deadlines.splice(0)) clearTimeout(deadline)
  }

  function receive(text: string): void {
    clearDeadlines()
    const message = JSON.parse(text) as ServerMessage
    if (message.type === 'part') {
      const sofar = parts + message.text
      parts = message.last ? '' : sofar
      if (message.last) receive(sofar)
    } else if (message.type === 'clock') clock.read(message, -Infinity)
    else if (message.type === 'ok' || message.type === 'error') {
      const pending = waiting.get(message.id)
      waiting.delete(message.id)
      if (pending) clock.read(message as Partial<ClockReading>, pending.askedAt)
      pending?.settle(message)
    } else events.pushed(message)
  }

  function abandon({ askedAt, expires, settle }: PendingCommand, replaced: Promise<void>): void {
    if (!expires) return settle(OFFLINE)
    const fail = (): void => settle(UNCONFIRMED)
    setTimeout(fail, askedAt + LIFETIME_MS + MARGIN_MS - performance.now())
    void replaced.then(fail)
  }

  const heartbeat = setInterval(() => ping(SILENCE_MS), HEARTBEAT_MS)
  clock.reset()

  return {
    greet: (hello) => send({ ...hello, clock: true }),
    ask,
    receive,
    probe: () => ping(PROBE_MS),
    close(replaced) {
      clearInterval(heartbeat)
      clearDeadlines()
      for (const pending of waiting.values()) abandon(pending, replaced)
      waiting.clear()
    },
  }
}
