import type { IncomingMessage, ServerResponse } from 'node:http'
import { LIMITS } from '#shared/limits'
import { answer, readBody } from '../http'
import { hashOf } from '../secrets'

export interface LogoFile {
  readonly value: { readonly base64: string } | null
  set(value: { readonly base64: string } | null): boolean
}

export interface Logo {
  /** Changes with the picture, so that it can be cached for good. */
  path(): string | null
  show(response: ServerResponse): void
  /** Resolves to whether the logo changed. */
  change(request: IncomingMessage, response: ServerResponse): Promise<boolean>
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

export function createLogo(file: LogoFile): Logo {
  const pathFor = (): string | null =>
    file.value && `/logo?v=${hashOf(file.value.base64).slice(0, 10)}`
  let path = pathFor()

  async function change(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const removing = request.method === 'DELETE'
    const bytes = await readBody(request, LIMITS.logoBytes)
    if (!bytes || (!removing && !imageType(bytes))) {
      if (bytes) answer(response, 415, 'The logo must be a whole PNG, JPEG or WebP picture.')
      else answer(response, 413, 'The logo must be 5 MB or smaller.')
      return false
    }
    const saved = file.set(removing ? null : { base64: bytes.toString('base64') })
    path = pathFor()
    if (saved) answer(response, 204)
    else answer(response, 507, 'The logo is in use, but could not be saved for next time.')
    return true
  }

  return {
    path: () => path,
    show(response) {
      const bytes = Buffer.from(file.value?.base64 ?? '', 'base64')
      const type = imageType(bytes)
      if (!type) return answer(response, 404, 'There is no logo.')
      response
        .writeHead(200, { 'content-type': type, 'cache-control': 'max-age=31536000' })
        .end(bytes)
    },
    change,
  }
}
