import { expect, type Locator } from '@playwright/test'
import { ready } from './ready'

const MOST_PRESSES = 40

/** Reaches a control with the arrow keys alone, as from the sofa, and presses Enter on it. */
export async function pressByRemote(control: Locator) {
  const { keyboard } = control.page()
  const tried = new Map<string, number>()
  await expect(control).toBeVisible()
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const way = await control.evaluate((target) => {
      if (target === document.activeElement) return null
      const [from, to] = [document.activeElement!, target].map((it) => it.getBoundingClientRect())
      const gaps = {
        ArrowRight: to.left - from.right,
        ArrowLeft: from.left - to.right,
        ArrowDown: to.top - from.bottom,
        ArrowUp: from.top - to.bottom,
      }
      return {
        at: `${from.x} ${from.y}`,
        keys: Object.keys(gaps).sort((a, b) => gaps[b] - gaps[a]),
      }
    })
    if (!way) {
      if (presses === 0) await ready(control)
      return keyboard.press('Enter')
    }
    // Back at a control for the second time, it tries the next best arrow.
    const turns = tried.get(way.at) ?? 0
    tried.set(way.at, turns + 1)
    await keyboard.press(way.keys[turns % way.keys.length])
  }
  throw new Error(`The arrow keys never reached ${control}`)
}
