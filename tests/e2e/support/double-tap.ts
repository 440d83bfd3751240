import type { CDPSession, Locator, Page } from '@playwright/test'

interface Point {
  x: number
  y: number
}

const GAP_MS = 175
const PRESS_MS = 40

const sessions = new WeakMap<Page, Promise<CDPSession>>()

async function middleOf(control: Locator): Promise<Point> {
  // A trial waits until the control would take a click.
  await control.click({ trial: true })
  const { x, y, width, height } = (await control.boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

/**
 * Two raw taps, or clicks, on one spot. Each carries the time at which a finger would have made it,
 * so the page sees the same gap however late a busy machine delivers the second.
 */
export async function doubleTapAt(page: Page, point: Point, between = async () => {}) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page))
  const session = await sessions.get(page)!
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0)

  async function tap(at: number, clickCount: number) {
    for (const down of [true, false]) {
      const timestamp = (down ? at : at + PRESS_MS) / 1000
      await (touch
        ? session.send('Input.dispatchTouchEvent', {
            type: down ? 'touchStart' : 'touchEnd',
            touchPoints: down ? [point] : [],
            timestamp,
          })
        : session.send('Input.dispatchMouseEvent', {
            type: down ? 'mousePressed' : 'mouseReleased',
            ...point,
            button: 'left',
            clickCount,
            timestamp,
          }))
    }
  }

  const first = Date.now()
  await tap(first, 1)
  await between()
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, first + GAP_MS - Date.now())))
  await tap(first + GAP_MS, 2)
}

/** `between` waits for what the first tap brings, so that the second is sure to land on it. */
export async function doubleTap(control: Locator, between?: () => Promise<void>) {
  await doubleTapAt(control.page(), await middleOf(control), between)
}
