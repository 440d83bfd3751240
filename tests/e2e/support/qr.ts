import type { Locator, Page } from '@playwright/test'
import jsQR from 'jsqr'
import { PNG } from 'pngjs'

/** What a camera pointed at the screen, or at one part of it, would read. */
export async function scanQr(target: Page | Locator) {
  const { data, width, height } = PNG.sync.read(await target.screenshot())
  const code = jsQR(new Uint8ClampedArray(data), width, height)
  if (!code) throw new Error('The screenshot has no QR code that can be read')
  return code.data
}
