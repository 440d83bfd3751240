import { imageDimensionsFromData } from 'image-dimensions'
import { LIMITS } from '#shared/limits'

export type LogoFault = 'large' | 'vast' | 'unreadable' | 'unsaved' | 'failed'

/** Pixels a side. Decoding takes four bytes a pixel, which a console's phone must be able to spare. */
export const LARGEST_SIDE = 8192
/** Enough for a 4K screen and for print, and never 5 MB however it is encoded. */
const KEPT_SIDE = 1024

const FORMATS = ['png', 'jpeg', 'webp']

const FAULTS: Readonly<Record<number, LogoFault>> = {
  413: 'large',
  415: 'unreadable',
  507: 'unsaved',
}

function scaled(picture: ImageBitmap, scale: number, type: string): Promise<Blob | null> {
  const canvas = document.createElement('canvas')
  canvas.width = Math.ceil(picture.width * scale)
  canvas.height = Math.ceil(picture.height * scale)
  const context = canvas.getContext('2d')
  if (!context) return Promise.resolve(null)
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  return new Promise((resolve) => canvas.toBlob(resolve, type))
}

/** The hub checks what kind of file it is, but only a browser can tell whether it will draw. */
async function prepared(file: Blob): Promise<Blob | LogoFault> {
  if (file.size > LIMITS.logoBytes) return 'large'
  // A small file can unpack to gigabytes, so its header is read before anything is decoded.
  const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()))
  if (!header || !FORMATS.includes(header.type)) return 'unreadable'
  const side = Math.max(header.width, header.height)
  if (side > LARGEST_SIDE) return 'vast'
  const picture = await createImageBitmap(file)
  try {
    if (side <= KEPT_SIDE) return file
    return (await scaled(picture, KEPT_SIDE / side, `image/${header.type}`)) ?? 'unreadable'
  } finally {
    picture.close()
  }
}

/** Replaces the logo, or with null removes it. Resolves to what went wrong, if anything did. */
export async function changeLogo(file: Blob | null, secret: string): Promise<LogoFault | null> {
  const body = file && (await prepared(file).catch(() => 'unreadable' as const))
  if (typeof body === 'string') return body
  try {
    const { ok, status } = await fetch('/logo', {
      method: body ? 'PUT' : 'DELETE',
      headers: { authorization: `Bearer ${secret}` },
      body,
    })
    return ok ? null : (FAULTS[status] ?? 'failed')
  } catch {
    return 'failed'
  }
}
