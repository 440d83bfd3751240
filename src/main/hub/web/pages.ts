import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import type { ServerResponse } from 'node:http'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import sirv from 'sirv'
import { pathOf, respond, type RequestHandler } from './http'

export type Page = 'phone' | 'tv' | 'desk' | 'pocket'

/** The phone's page is at the root. */
const ROUTES = new Map<string, Page>([
  ['/tv', 'tv'],
  ['/console', 'desk'],
  ['/print', 'desk'],
])

/** A folder, because Pocket's files are relative to it and its service worker is confined to it. */
const POCKET = '/pocket/'

/** A policy does nothing for these, and on every one of them it would add kilobytes to a first load. */
const NEVER_A_DOCUMENT = /\.(js|css|woff2)$/

/** The hash of each script that was built into a page, which is all the inline script that may run. */
function inlineScripts(folder: string): string[] {
  const page = join(folder, 'index.html')
  if (!existsSync(page)) return []
  return [...readFileSync(page, 'utf8').matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  )
}

function policy(host: string, scripts: readonly string[]): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...scripts].join(' '),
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
    pocket: serveFolder(folders.pocket),
  }
  const scripts = inlineScripts(folders.phone)
  return (request, response) => {
    response.on('pipe', (file) => tieTo(response, file))
    const missing = (): void => respond(response, 404, 'There is no such page.')
    const path = pathOf(request)
    if (!NEVER_A_DOCUMENT.test(path))
      response.setHeader('content-security-policy', policy(request.headers.host ?? '', scripts))
    const moveTo = (to: string): void =>
      void response.writeHead(308, { location: request.url?.replace(path, to) }).end()
    // A guest's typed address often ends in a slash, and the page's files are relative to it.
    if (path.endsWith('/') && ROUTES.has(path.slice(0, -1))) return moveTo(path.slice(0, -1))
    if (`${path}/` === POCKET) return moveTo(POCKET)
    if (path.startsWith(POCKET)) {
      request.url = path.slice(POCKET.length - 1)
      return pages.pocket(request, response, missing)
    }
    const page = ROUTES.get(path)
    if (page) request.url = '/'
    const owner = page ?? (['tv', 'desk'] as const).find((it) => path.startsWith(`/${it}-assets/`))
    pages[owner ?? 'phone'](request, response, missing)
  }
}
