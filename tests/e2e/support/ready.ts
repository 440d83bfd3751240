import { expect, type Locator } from '@playwright/test'

/** Waits until a control takes presses. `click` and `tap` do so by themselves; raw input does not. */
export async function ready(control: Locator) {
  const settling = () =>
    control.evaluate(async (element) => {
      await new Promise(requestAnimationFrame)
      return element.closest('[data-settling]') !== null
    })
  await expect.poll(settling, { message: `${control} is settling`, intervals: [30] }).toBe(false)
}
