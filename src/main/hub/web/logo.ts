import type { IncomingMessage, ServerResponse } from 'node:http'
import { TLSSocket } from 'node:tls'
import { imageDimensionsFromData } from 'image-dimensions'
import { LIMITS } from '#shared/limits'
import type { Clock } from '../../engine/index'
import { LOGO_TIME } from '../limits'
import { secrets } from '../secrets'
import { readBody, respond } from './http'

/** TLS encrypts all that it is given into a copy, so each reader is given only this much at a time. */
const SLICE = 16 * 1024

export interface LogoFile {
  readonly value: { readonly base64: string } | null
  set(value: { readonly base64: string } | null): boolean
}

export interface Logo {
  /** Changes with the picture, so that it can be cached for good. */
  path(): string | null
  show(response: ServerResponse): void
  change(request: IncomingMessage, response: ServerResponse): Promise<void>
}

/** By content, never by name, and only if the picture has its proper end. */
function imageType(bytes: Buffer): string | null {
  const head = bytes.toString('latin1', 0, 12)
  if (head.startsWith('\x89PNG\r\n\x1a\n')) return bytes.includes('IEND') ? 'image/png' : null
  if (head.startsWith('\xff\xd8\xff'))
    return bytes.includes('\xff\xd9', 'latin1') ? 'image/jpeg' : null
  const webp = head.startsWith('RIFF') && head.endsWith('WEBP') && head.length === 12
  return webp && bytes.readUInt32LE(4) + 8 <= bytes.length ? 'image/webp' : null
}

function objection(bytes: Buffer): [status: number, text: string] | null {
  if (!imageType(bytes)) return [415, 'The logo must be a whole PNG, JPEG or WebP picture.']
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {}
  const most = LIMITS.logoSide.toLocaleString('en')
  return Math.max(width, height) > LIMITS.logoSide
    ? [413, `The logo must be at most ${most} pixels wide and ${most} high.`]
    : null
}

interface Picture {
  /** The one copy that every reader shares. */
  readonly bytes: Buffer
  readonly type: string
  readonly path: string
}

function pictureIn({ value }: LogoFile): Picture | null {
  if (!value) return null
  const bytes = Buffer.from(value.base64, 'base64')
  const type = imageType(bytes)
  return type ? { bytes, type, path: `/logo?v=${secrets.hash(value.base64).slice(0, 10)}` } : null
}

function sendInSlices(response: ServerResponse, bytes: Buffer): void {
  let sent = 0
  function sendMore(): void {
    while (sent < bytes.length) if (!response.write(bytes.subarray(sent, (sent += SLICE)))) return
    response.end()
  }
  response.on('drain', sendMore)
  sendMore()
}

export function createLogo(file: LogoFile, clock: Clock, onChange: () => void): Logo {
  let picture = pictureIn(file)

  async function change(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const removing = request.method === 'DELETE'
    const bytes = await readBody(request, LIMITS.logoBytes)
    if (!bytes) return respond(response, 413, 'The logo must be 5 MB or smaller.')
    const fault = removing ? null : objection(bytes)
    if (fault) return respond(response, ...fault)

    const saved = file.set(removing ? null : { base64: bytes.toString('base64') })
    picture = pictureIn(file)
    if (saved) respond(response, 204)
    else respond(response, 507, 'The logo is in use, but could not be saved for next time.')
    onChange()
  }

  function show(response: ServerResponse): void {
    if (!picture) return respond(response, 404, 'There is no logo.')
    const { bytes, type } = picture
    response.writeHead(200, {
      'content-type': type,
      'content-length': bytes.length,
      'cache-control': 'max-age=31536000',
    })
    const cancelTimeLimit = clock.after(LOGO_TIME, () => response.destroy())
    response.on('close', cancelTimeLimit)
    if (response.socket instanceof TLSSocket) sendInSlices(response, bytes)
    else response.end(bytes)
  }

  return { path: () => picture?.path ?? null, show, change }
}
