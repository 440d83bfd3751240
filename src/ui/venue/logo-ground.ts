export type Ground = 'dark' | 'light' | 'grey'

type Pixels = Pick<ImageData, 'width' | 'data'>

/** Relative luminance, as in WCAG. On the grey, black and white stand out equally. */
const LUMINANCE: Readonly<Record<Ground, number>> = { dark: 0.007, light: 1, grey: 0.18 }
const LEAST_CONTRAST = 3
const SAMPLE_PX = 96

function luminanceAt({ data }: Pixels, pixel: number): number {
  const linear = (channel: number): number => ((data[pixel * 4 + channel] ?? 0) / 255) ** 2.2
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
}

const contrast = (a: number, b: number): number => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05)

/**
 * The ground that hides least of a picture's outline, which is all of it that meets the ground.
 * `usual` wins a tie. Null for a picture with no clear parts.
 */
export function groundFor(pixels: Pixels, usual: Ground): Ground | null {
  const { width, data } = pixels
  const alphaAt = (pixel: number): number => data[pixel * 4 + 3] ?? 255
  const outline = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter((pixel) =>
    [0, -1, 1, -width, width].some((step) => alphaAt(pixel + step) < 255),
  )
  if (outline.length === 0) return null
  const hiddenBy = (ground: Ground): number =>
    outline
      .filter((pixel) => contrast(luminanceAt(pixels, pixel), LUMINANCE[ground]) < LEAST_CONTRAST)
      .reduce((sum, pixel) => sum + alphaAt(pixel), 0)
  return (['dark', 'light', 'grey'] as const).reduce(
    (best, ground) => (hiddenBy(ground) < hiddenBy(best) ? ground : best),
    usual,
  )
}

/** A sheet of table cards shows the same logo hundreds of times. */
let last: { readonly src: string; readonly ground: Ground | null } | undefined

export function groundOf(picture: HTMLImageElement, usual: Ground): Ground | null {
  if (last?.src === picture.src) return last.ground
  const canvas = document.createElement('canvas')
  canvas.width = canvas.height = SAMPLE_PX
  const context = canvas.getContext('2d')
  if (!context) return 'grey'
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, SAMPLE_PX, SAMPLE_PX)
  const ground = groundFor(context.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX), usual)
  last = { src: picture.src, ground }
  return ground
}
