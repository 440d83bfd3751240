import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import type { Clock } from '../../engine/index'
import { MESSAGE_BYTES } from '../limits'
import { sourceOf, type Accept } from './connection'
import { createOutbox, PIECE } from './outbox'
import { createProbe } from './probe'

/** Sweeps without a sign of life before a socket counts as dead. */
const MISSES = 3

export interface WebSockets {
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void
  /** A locked phone leaves a socket that still looks open. Only an unanswered ping finds it out. */
  sweep(): void
}

export function createWebSockets(accept: Accept, clock: Clock): WebSockets {
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MESSAGE_BYTES,
  })
  const sweeps = new Set<() => void>()

  function connect(socket: WebSocket, request: IncomingMessage): void {
    const outbox = createOutbox(request.socket, write)
    const probe = createProbe(clock)
    let missed = 0
    let sincePing = 0

    function ping(): number {
      sincePing = 0
      socket.ping()
      return 0
    }

    // The sweep's ping waits behind a long message. These are answered as the client reads on.
    function write(piece: string | Buffer, last: boolean): void {
      socket.send(piece, { binary: false, fin: last })
      sincePing += piece.length
      if (sincePing >= PIECE) ping()
    }

    function heard(): void {
      missed = 0
      probe.settle(true)
    }

    function sweep(): void {
      if (missed++ >= MISSES) return socket.terminate()
      ping()
      outbox.sweep()
    }

    const events = accept({
      ...sourceOf(request),
      send: outbox.send,
      allowUnsent: outbox.allowUnsent,
      isAlive: () => probe.ask(ping),
      close: () => outbox.end(() => socket.close()),
      cut: () => socket.terminate(),
    })
    sweeps.add(sweep)
    // ws closes the socket itself after an oversized or broken frame; unheard, the error would throw.
    socket.on('error', () => {})
    socket.on('pong', heard).on('pong', outbox.noteProgress)
    socket.on('message', (data) => {
      heard()
      events.receive(data.toString())
    })
    socket.on('close', () => {
      sweeps.delete(sweep)
      events.closed()
      probe.settle(false)
    })
  }

  return {
    upgrade: (request, stream, head) => server.handleUpgrade(request, stream, head, connect),
    sweep: () => sweeps.forEach((sweep) => sweep()),
  }
}
