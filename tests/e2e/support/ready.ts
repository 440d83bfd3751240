import { expect, type Locator } from '@playwright/test'

/** Waits until a control takes presses. `click` and `tap` do so by themselves; raw input does not. */
export async function ready(control: Locator) {
  const coolingDown = () =>
    control.evaluate(async (element) => {
      await new Promise(requestAnimationFrame)
      return element.closest('[data-cooling-down]') !== null
    })
  await expect
    .poll(coolingDown, { message: `${control} is cooling down`, intervals: [30] })
    .toBe(false)
}
