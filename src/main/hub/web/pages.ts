import { existsSync } from 'node:fs'
import type { ServerResponse } from 'node:http'
import type { Readable } from 'node:stream'
import sirv from 'sirv'
import { pathOf, respond, type RequestHandler } from './http'

type Page = 'phone' | 'tv' | 'desk'

/** The phone's page is at the root. */
const ROUTES = new Map<string, Page>([
  ['/tv', 'tv'],
  ['/console', 'desk'],
  ['/print', 'desk'],
])

function policy(host: string): string {
  return [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    // Safari 15 does not count a socket as 'self'.
    `connect-src 'self' ws://${host} wss://${host}`,
    "base-uri 'none'",
    "object-src 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ')
}

/** sirv lists a folder once and serves only from that list, so no path can lead outside it. */
function serveFolder(folder: string): ReturnType<typeof sirv> {
  if (!existsSync(folder)) {
    return (_, response) => respond(response, 503, 'This page is not built. Run npm run build.')
  }
  return sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      const hashed = path.includes('assets/')
      response.setHeader('cache-control', hashed ? 'max-age=31536000, immutable' : 'no-cache')
    },
  })
}

/** sirv only pipes a file, so a failed read would end the process, and a dropped phone leave it open. */
function tieTo(response: ServerResponse, file: Readable): void {
  file.on('error', () => response.destroy())
  response.on('close', () => file.destroy())
}

export function createPages(folders: Readonly<Record<Page, string>>): RequestHandler {
  const pages = {
    phone: serveFolder(folders.phone),
    tv: serveFolder(folders.tv),
    desk: serveFolder(folders.desk),
  }
  return (request, response) => {
    response.setHeader('content-security-policy', policy(request.headers.host ?? ''))
    response.on('pipe', (file) => tieTo(response, file))
    const missing = (): void => respond(response, 404, 'There is no such page.')
    const path = pathOf(request)
    // A guest's typed address often ends in a slash, and the page's files are relative to it.
    if (path.endsWith('/') && ROUTES.has(path.slice(0, -1))) {
      return void response
        .writeHead(308, { location: request.url?.replace(path, path.slice(0, -1)) })
        .end()
    }
    const page = ROUTES.get(path)
    if (page) request.url = '/'
    const owner = page ?? (['tv', 'desk'] as const).find((it) => path.startsWith(`/${it}-assets/`))
    pages[owner ?? 'phone'](request, response, missing)
  }
}
