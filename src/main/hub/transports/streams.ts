import type { IncomingMessage, ServerResponse } from 'node:http'
import { answer, readBody } from '../http'
import { MESSAGE_BYTES, UNSENT_BYTES } from '../limits'
import { newSecret } from '../secrets'
import { sourceOf, type Accept, type LinkEvents } from './link'

/** Sweeps of silence before a stream whose client keeps a heartbeat counts as dead. */
const MISSES = 4

interface Stream {
  readonly response: ServerResponse
  readonly events: LinkEvents
  readonly secure: boolean
  /** Null until the client pings, since a client need send nothing to stay connected. */
  missed: number | null
}

/** The same messages as the socket's, for phones where that fails: events down, POST up. */
export interface Streams {
  open(request: IncomingMessage, response: ServerResponse): void
  post(id: string, request: IncomingMessage, response: ServerResponse): Promise<void>
  sweep(): void
}

export function createStreams(accept: Accept): Streams {
  const streams = new Map<string, Stream>()

  function write(response: ServerResponse, chunk: string): void {
    if (response.writableLength > UNSENT_BYTES) response.destroy()
    else if (!response.writableEnded) response.write(chunk)
  }

  function open(request: IncomingMessage, response: ServerResponse): void {
    const source = sourceOf(request)
    const send = (text: string): void => write(response, `data: ${text}\n\n`)
    const events = accept({ ...source, send, close: () => response.end() })
    if (!events) return answer(response, 503, 'The hub is full.')

    const id = newSecret().secret
    streams.set(id, { response, events, secure: source.secure, missed: null })
    response.on('close', () => {
      streams.delete(id)
      events.closed()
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
      return answer(response, 404, 'That stream is gone.')
    if (!body) {
      stream.response.end()
      return answer(response, 413, 'That message is too long.')
    }
    const text = body.toString()
    if (stream.missed !== null || /"type"\s*:\s*"ping"/.test(text)) stream.missed = 0
    stream.events.receive(text)
    answer(response, 204)
  }

  function sweep(): void {
    for (const stream of streams.values()) {
      if (stream.missed !== null && ++stream.missed > MISSES) stream.response.destroy()
      // Writing is what lets the system notice a peer that has gone.
      else write(stream.response, ':\n\n')
    }
  }

  return { open, post, sweep }
}
