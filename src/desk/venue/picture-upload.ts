import { imageDimensionsFromData } from 'image-dimensions'
import { LIMITS } from '#shared/limits'

export type PictureFault = 'large' | 'vast' | 'unreadable' | 'unsaved' | 'full' | 'failed'

/** Pixels a side. Decoding takes four bytes a pixel, which a console's phone must be able to spare. */
export const LARGEST_SIDE = 8192
/** Enough for its place on a 4K screen, and a logo in print. */
const KEPT_SIDE = { logo: 1024, slide: 1920 }

export const PICTURE_DIALOG = {
  accept: 'image/png,image/jpeg,image/webp',
  multiple: false,
  reset: true,
}
const FORMATS = ['png', 'jpeg', 'webp']

const FAULTS: Readonly<Record<number, PictureFault>> = {
  409: 'full',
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
async function prepared(file: Blob, keptSide: number): Promise<Blob | PictureFault> {
  if (file.size > LIMITS.pictureBytes) return 'large'
  // A small file can unpack to gigabytes, so its header is read before anything is decoded.
  const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()))
  if (!header || !FORMATS.includes(header.type)) return 'unreadable'
  const side = Math.max(header.width, header.height)
  if (side > LARGEST_SIDE) return 'vast'
  const picture = await createImageBitmap(file)
  try {
    if (side <= keptSide) return file
    return (await scaled(picture, keptSide / side, `image/${header.type}`)) ?? 'unreadable'
  } finally {
    picture.close()
  }
}

interface Upload {
  readonly method: string
  readonly path: string
  readonly keptSide: number
}

async function upload(
  { method, path, keptSide }: Upload,
  file: Blob | null,
  secret: string,
): Promise<PictureFault | null> {
  const body = file && (await prepared(file, keptSide).catch(() => 'unreadable' as const))
  if (typeof body === 'string') return body
  try {
    const { ok, status } = await fetch(path, {
      method,
      headers: { authorization: `Bearer ${secret}` },
      body,
    })
    return ok ? null : (FAULTS[status] ?? 'failed')
  } catch {
    return 'failed'
  }
}

/** Replaces the logo, or with null removes it. Resolves to what went wrong, if anything did. */
export function changeLogo(file: Blob | null, secret: string): Promise<PictureFault | null> {
  return upload(
    { method: file ? 'PUT' : 'DELETE', path: '/logo', keptSide: KEPT_SIDE.logo },
    file,
    secret,
  )
}

export function addPictureSlide(file: Blob, secret: string): Promise<PictureFault | null> {
  return upload({ method: 'POST', path: '/slides', keptSide: KEPT_SIDE.slide }, file, secret)
}
