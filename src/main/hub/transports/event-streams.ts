import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Clock } from '../../engine/index'
import { MESSAGE_BYTES } from '../limits'
import { secrets } from '../secrets'
import { readBody, respond } from '../web/http'
import { sourceOf, type Accept } from './connection'
import { createOutbox } from './outbox'
import { createProbe } from './probe'

/** Sweeps of silence before a stream whose client keeps a heartbeat counts as dead. */
const MISSES = 4
/** The pages' heartbeat. No client is expected to ping more often. */
const BEAT = 3000
/** A heartbeat that is further off than this is not waited for. */
const LONGEST_WAIT = 4000

interface Stream {
  readonly secure: boolean
  receive(text: string): void
  close(): void
  sweep(): void
}

/** The same messages as the socket's, for phones where that fails: events down, POST up. */
export interface EventStreams {
  open(request: IncomingMessage, response: ServerResponse): void
  post(id: string, request: IncomingMessage, response: ServerResponse): Promise<void>
  sweep(): void
}

export function createEventStreams(accept: Accept, clock: Clock): EventStreams {
  const streams = new Map<string, Stream>()

  function open(request: IncomingMessage, response: ServerResponse): void {
    const id = secrets.create()
    const source = sourceOf(request)
    const outbox = createOutbox(response, (piece) => response.write(piece))
    const probe = createProbe(clock)
    const send = (text: string): void => outbox.send(`data: ${text}\n\n`)
    const close = (): void => outbox.end(() => response.end())
    /** Null until the client pings, since a client need send nothing to stay connected. */
    let missed: number | null = null
    let pingedAt = clock.elapsed()
    let beat = BEAT

    async function isAlive(): Promise<boolean> {
      const wait = Math.max(0, pingedAt + beat - clock.elapsed())
      return missed === null || wait > LONGEST_WAIT || probe.ask(() => wait)
    }

    function receive(text: string): void {
      const isPing = /"type"\s*:\s*"ping"/.test(text)
      if (isPing) {
        beat = Math.max(BEAT, clock.elapsed() - pingedAt)
        pingedAt = clock.elapsed()
      }
      if (isPing || missed !== null) missed = 0
      probe.settle(true)
      events.receive(text)
    }

    function sweep(): void {
      if (missed !== null && ++missed > MISSES) return void response.destroy()
      // Writing is what lets the system notice a peer that has gone.
      outbox.send(':\n\n')
      outbox.sweep()
    }

    const { allowUnsent } = outbox
    const events = accept({
      ...source,
      send,
      allowUnsent,
      isAlive,
      close,
      cut: () => response.destroy(),
    })
    streams.set(id, { secure: source.secure, receive, close, sweep })
    response.on('close', () => {
      streams.delete(id)
      events.closed()
      probe.settle(false)
    })
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
    send(JSON.stringify({ type: 'stream', stream: id }))
  }

  async function post(
    id: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const body = await readBody(request, MESSAGE_BYTES)
    const stream = streams.get(id)
    if (stream?.secure !== sourceOf(request).secure)
      return respond(response, 404, 'That stream is gone.')
    if (!body) {
      stream.close()
      return respond(response, 413, 'That message is too long.')
    }
    stream.receive(body.toString())
    respond(response, 204)
  }

  return { open, post, sweep: () => streams.forEach((stream) => stream.sweep()) }
}
