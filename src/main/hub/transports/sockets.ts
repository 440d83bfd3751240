import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import { MESSAGE_BYTES, UNSENT_BYTES } from '../limits'
import { sourceOf, type Accept } from './link'

/** Sweeps without a sign of life before a socket counts as dead. */
const MISSES = 3

export interface Sockets {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void
  /** A locked phone leaves a socket that still looks open. Only an unanswered ping finds it out. */
  sweep(): void
}

export function createSockets(accept: Accept): Sockets {
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MESSAGE_BYTES,
  })
  const missed = new Map<WebSocket, number>()

  function connect(socket: WebSocket, request: IncomingMessage): void {
    // ws closes the socket itself after an oversized or broken frame; unheard, the error would throw.
    socket.on('error', () => {})
    const events = accept({
      ...sourceOf(request),
      send: (text) =>
        socket.bufferedAmount > UNSENT_BYTES ? socket.terminate() : socket.send(text),
      close: () => socket.close(),
    })
    if (!events) return socket.close(1013, 'The hub is full')

    missed.set(socket, 0)
    socket.on('pong', () => missed.set(socket, 0))
    socket.on('message', (data) => {
      missed.set(socket, 0)
      events.receive(data.toString())
    })
    socket.on('close', () => {
      missed.delete(socket)
      events.closed()
    })
  }

  return {
    upgrade: (request, stream, head) => server.handleUpgrade(request, stream, head, connect),
    sweep() {
      for (const [socket, misses] of missed) {
        if (misses >= MISSES) socket.terminate()
        else socket.ping()
        missed.set(socket, misses + 1)
      }
    },
  }
}
