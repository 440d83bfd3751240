import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Clock } from '../../engine/index'
import { secrets } from '../secrets'
import { respond } from './http'
import { pictureOf, receivePicture, sendPicture, type Kept, type Picture } from './pictures'

export type LogoFile = Kept<{ readonly base64: string }>

export interface Logo {
  /** Changes with the picture, so that it can be cached for good. */
  path(): string | null
  stored(): LogoFile['value']
  /** Returns whether it reached the disk. */
  replace(value: LogoFile['value']): boolean
  show(response: ServerResponse): void
  change(request: IncomingMessage, response: ServerResponse): Promise<void>
}

function logoIn({ value }: LogoFile): (Picture & { readonly path: string }) | null {
  const picture = pictureOf(value?.base64)
  return (
    value && picture && { ...picture, path: `/logo?v=${secrets.hash(value.base64).slice(0, 10)}` }
  )
}

export function createLogo(file: LogoFile, clock: Clock, onChange: () => void): Logo {
  let logo = logoIn(file)

  function replace(value: LogoFile['value']): boolean {
    const saved = file.set(value)
    logo = logoIn(file)
    onChange()
    return saved
  }

  async function change(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const removing = request.method === 'DELETE'
    const base64 = removing ? null : await receivePicture(request, response, 'logo')
    if (!removing && !base64) return

    if (replace(base64 ? { base64 } : null)) respond(response, 204)
    else respond(response, 507, 'The logo is in use, but could not be saved for next time.')
  }

  return {
    path: () => logo?.path ?? null,
    stored: () => (logo ? file.value : null),
    replace,
    show: (response) =>
      logo ? sendPicture(response, logo, clock) : respond(response, 404, 'There is no logo.'),
    change,
  }
}
