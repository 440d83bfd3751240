import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { BACKUP_PATH } from '#shared/protocol/backup'
import { PIPELINED } from '../limits'
import type { EventStreams } from '../transports/event-streams'
import type { WebSockets } from '../transports/websockets'
import { refuseBackup, type Backups } from './backups'
import { pathOf, respond, type RequestHandler } from './http'
import type { Logo } from './logo'
import type { OriginCheck } from './origin-check'
import { SLIDES_PATH, type Slides } from './slides'

export interface Routes {
  readonly checkOrigin: OriginCheck
  readonly pages: RequestHandler
  readonly sockets: WebSockets
  readonly streams: EventStreams
  readonly logo: Logo
  readonly slides: Slides
  readonly backups: Backups
  /** Whether the request bears the host key or a confirmed console's token. */
  readonly isStaff: (request: IncomingMessage) => boolean
  readonly onError: (error: unknown) => void
}

const STREAM = '/events'
const waiting = new WeakMap<Socket, number>()

export function serve(server: Server, routes: Routes): void {
  server.on('request', (request, response) =>
    inTurn(request.socket, response, () =>
      route(routes, request, response).catch((error: unknown) => {
        routes.onError(error)
        response.destroy()
      }),
    ),
  )
  server.on('upgrade', (request, stream, head) => {
    if (routes.checkOrigin(request) && pathOf(request) === '/ws')
      return routes.sockets.upgrade(request, stream, head)
    stream.on('error', () => stream.destroy())
    stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy())
  })
}

/**
 * A pipelined request is handled only once its response has the socket. Until then the response is
 * never told that the client has gone, so a stream or a file opened for it would stay open for good.
 */
function inTurn(socket: Socket, response: ServerResponse, handle: () => unknown): void {
  if (response.socket) return void handle()
  const count = (change: number): number => {
    const total = (waiting.get(socket) ?? 0) + change
    waiting.set(socket, total)
    return total
  }
  if (count(1) > PIPELINED) return void socket.destroy()
  response.once('socket', () => {
    count(-1)
    // Node is still attaching the response, and would finish twice one that ended now.
    queueMicrotask(() => socket.destroyed || handle())
  })
}

async function route(
  routes: Routes,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response
    .setHeader('x-content-type-options', 'nosniff')
    .setHeader('referrer-policy', 'same-origin')
  if (!routes.checkOrigin(request))
    return respond(response, 403, 'Open the address that the TV shows.')
  const { method } = request
  const path = pathOf(request)

  if (method === 'POST' && path.startsWith(`${STREAM}/`)) {
    return routes.streams.post(path.slice(STREAM.length + 1), request, response)
  }
  if (path === '/logo' && (method === 'PUT' || method === 'DELETE')) {
    if (!routes.isStaff(request))
      return respond(response, 403, 'Only the host can change the logo.')
    return routes.logo.change(request, response)
  }
  if (path === SLIDES_PATH && method === 'POST') {
    if (!routes.isStaff(request)) return respond(response, 403, 'Only the host can add a slide.')
    return routes.slides.addPicture(request, response)
  }
  if (path === BACKUP_PATH && (method === 'GET' || method === 'POST' || method === 'PUT')) {
    if (!routes.isStaff(request)) return refuseBackup(response, 'host-only')
    return routes.backups.handle(request, response)
  }
  if (method !== 'GET' && method !== 'HEAD')
    return respond(response, 405, 'That method is not allowed here.')
  if (path === STREAM && method === 'GET') return routes.streams.open(request, response)
  if (path === '/logo') return routes.logo.show(response)
  if (path.startsWith(`${SLIDES_PATH}/`))
    return routes.slides.show(path.slice(SLIDES_PATH.length + 1), response)
  return routes.pages(request, response)
}
