import type { Ok, ServerMessage } from '#shared/protocol/messages'
import { OFFLINE, type Refused } from './replies'
import type { Transport } from './transport'

const HEARTBEAT_MS = 3000
const SILENCE_MS = 5000
/** A phone that has just woken holds a dead socket that still reads as open. */
const PROBE_MS = 700

/** Anything that the hub sends unasked. */
export type News = Exclude<ServerMessage, { type: 'ok' | 'error' }>

/** One open transport: it pairs replies with commands, and notices when the hub falls silent. */
export interface Line {
  ask<Carried>(command: object): Promise<Ok<Carried> | Refused>
  receive(text: string): void
  probe(): void
  /** Whatever is still unanswered is refused as offline, and never sent again. */
  close(): void
}

export function openLine(
  transport: Transport,
  events: { news(message: News): void; silent(): void },
): Line {
  const waiting = new Map<number | null, (reply: Ok | Refused) => void>()
  const deadlines: ReturnType<typeof setTimeout>[] = []
  let lastId = 0

  function ask<Carried>(command: object): Promise<Ok<Carried> | Refused> {
    const id = ++lastId
    transport.send(JSON.stringify({ ...command, id }))
    return new Promise((resolve) => waiting.set(id, resolve as (reply: Ok | Refused) => void))
  }

  function ping(patience: number): void {
    deadlines.push(setTimeout(events.silent, patience))
    void ask({ type: 'ping' })
  }

  function clearDeadlines(): void {
    for (const deadline of deadlines.splice(0)) clearTimeout(deadline)
  }

  const heartbeat = setInterval(() => ping(SILENCE_MS), HEARTBEAT_MS)

  return {
    ask,
    receive(text) {
      clearDeadlines()
      const message = JSON.parse(text) as ServerMessage
      if (message.type !== 'ok' && message.type !== 'error') return events.news(message)
      waiting.get(message.id)?.(message)
      waiting.delete(message.id)
    },
    probe: () => ping(PROBE_MS),
    close() {
      clearInterval(heartbeat)
      clearDeadlines()
      for (const resolve of waiting.values()) resolve(OFFLINE)
      waiting.clear()
    },
  }
}
