import { once } from 'node:events'
import { createServer as createHttpServer, type Server as WebServer } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net'
import { isListening } from '../../is-listening'
import { errorCode, StartError } from '../../start-error'
import { HELLO_TIME, SOCKETS } from '../limits'
import { createPool } from '../pool'
import { isLoopback, isWildcard, plainAddress, socketName } from './addresses'
import type { Certificate } from './certificate'

const TLS_HANDSHAKE = 0x16

/** One port that serves both HTTP and HTTPS. */
export interface Port {
  readonly number: number
  /** The address at which the laptop reaches itself. */
  readonly loopback: string
  readonly servers: readonly WebServer[]
  /** Keeps the socket of that name from being closed to make room, until the result is called. */
  spare(socket: string): () => void
  close(): Promise<void>
}

/** Takes the first of `numbers` that is free. */
export async function openPort(
  host: string | undefined,
  numbers: readonly number[],
  certificate: Certificate,
): Promise<Port> {
  const timeouts = {
    headersTimeout: HELLO_TIME,
    requestTimeout: 60_000,
    connectionsCheckingInterval: 2000,
  }
  const plain = createHttpServer(timeouts)
  const secure = createHttpsServer({ ...timeouts, ...certificate, handshakeTimeout: HELLO_TIME })
  const sockets = new Set<Socket>()
  const pool = createPool(SOCKETS, 'oldest')
  const spared = new Set<string>()

  function accept(socket: Socket): void {
    const giveUp = (): void => void socket.destroy()
    const name = socketName(socket)
    const member = {
      address: plainAddress(socket.remoteAddress),
      isSpared: () => spared.has(name),
      evict: giveUp,
    }
    sockets.add(socket)
    socket.on('error', giveUp).on('close', () => {
      sockets.delete(socket)
      pool.leave(member)
    })
    if (!pool.enter(member)) return giveUp()
    socket.setTimeout(HELLO_TIME, giveUp)
    socket.once('readable', () => {
      const first = socket.read(1) as Buffer | null
      if (!first) return giveUp()
      socket.setTimeout(0, giveUp).unshift(first)
      ;(first[0] === TLS_HANDSHAKE ? secure : plain).emit('connection', socket)
    })
  }

  const listeners = await listenOnFirst(host, numbers, accept)
  // A server checks its request timeouts only once it believes that it is listening.
  for (const server of [plain, secure]) server.emit('listening')
  return {
    number: (listeners[0]?.address() as AddressInfo).port,
    loopback: loopbackFor(host),
    servers: [plain, secure],
    spare(socket) {
      spared.add(socket)
      return () => void spared.delete(socket)
    },
    async close() {
      for (const server of [plain, secure]) server.close()
      const closed = listeners.map((listener) => once(listener.close(), 'close'))
      for (const socket of sockets) socket.destroy()
      await Promise.all(closed)
    },
  }
}

type Accept = (socket: Socket) => void

function loopbackFor(host: string | undefined): string {
  return host && isLoopback(host) ? host : '127.0.0.1'
}

async function listenOnFirst(
  host: string | undefined,
  numbers: readonly number[],
  accept: Accept,
): Promise<Server[]> {
  let failure: unknown
  for (const number of numbers) {
    // macOS and Windows let us listen beside a program that holds the port on loopback alone, and
    // the TV link, with the host key in it, would open that program.
    if (number !== 0 && (await isListening({ host: loopbackFor(host), port: number }))) {
      failure = { code: 'EADDRINUSE' }
      continue
    }
    const listeners: Server[] = []
    try {
      listeners.push(await listen(host, number, accept))
      // The TV hosts from loopback, so that is served even when guests use one named address.
      const { address, port } = listeners[0]?.address() as AddressInfo
      if (!isWildcard(address) && !isLoopback(host ?? '') && address !== '127.0.0.1') {
        listeners.push(await listen('127.0.0.1', port, accept))
      }
      return listeners
    } catch (error) {
      for (const listener of listeners) listener.close()
      failure = error
    }
  }
  throw new StartError(explain(failure, host, numbers[0]))
}

async function listen(host: string | undefined, port: number, accept: Accept): Promise<Server> {
  const server = createServer(
    { noDelay: true, keepAlive: true, keepAliveInitialDelay: 10_000 },
    accept,
  )
  await once(server.listen({ host, port, backlog: SOCKETS }), 'listening')
  // Running out of file handles fails one accept, and must not end the night.
  return server.on('error', () => {})
}

function explain(error: unknown, host: string | undefined, port: number | undefined): string {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Close the program that has it, or choose another with --port.`
    case 'EACCES':
      return `Port ${port} is not allowed for this user. Choose one above 1023 with --port.`
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host: this computer has no address ${host}.`
    default:
      return `Cannot listen on port ${port}: ${(error as Error).message}`
  }
}
