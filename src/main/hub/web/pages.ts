import { existsSync } from 'node:fs'
import type { ServerResponse } from 'node:http'
import type { Readable } from 'node:stream'
import sirv from 'sirv'
import { answer, pathOf, type Handler } from '../http'

const TV_ROUTES = ['/tv', '/console', '/print']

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
    return (_, response) => answer(response, 503, 'This page is not built. Run npm run build.')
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

export function createPages(folders: { readonly tv: string; readonly phone: string }): Handler {
  const [tv, phone] = [serveFolder(folders.tv), serveFolder(folders.phone)]
  return (request, response) => {
    response.setHeader('content-security-policy', policy(request.headers.host ?? ''))
    response.on('pipe', (file) => tieTo(response, file))
    const missing = (): void => answer(response, 404, 'There is no such page.')
    const path = pathOf(request)
    // A guest's typed address often ends in a slash, and the page's files are relative to it.
    if (TV_ROUTES.some((route) => path === `${route}/`)) {
      return void response
        .writeHead(308, { location: request.url?.replace(path, path.slice(0, -1)) })
        .end()
    }
    if (!TV_ROUTES.includes(path))
      return phone(request, response, () => tv(request, response, missing))
    request.url = '/'
    tv(request, response, missing)
  }
}
