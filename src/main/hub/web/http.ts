import type { IncomingMessage, ServerResponse } from 'node:http'

export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void

export function pathOf(request: IncomingMessage): string {
  return (request.url ?? '').split('?')[0] ?? ''
}

export function respond(response: ServerResponse, status: number, text?: string): void {
  const type = text ? { 'content-type': 'text/plain; charset=utf-8' } : {}
  response.writeHead(status, { ...type, 'cache-control': 'no-store' }).end(text)
}

/** Null for a body that is too long or was cut off. The rest of a long one is read and dropped. */
export function readBody(request: IncomingMessage, most: number): Promise<Buffer | null> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = []
    let length = 0
    request.on('data', (chunk: Buffer) => {
      length += chunk.length
      if (length > most) resolve(null)
      else chunks.push(chunk)
    })
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', () => resolve(null))
  })
}
