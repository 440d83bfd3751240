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

/** The markup of a part once no control in it is settling, which would otherwise show in it. */
export function settledHtml(part: Locator) {
  return part.evaluate(async (element) => {
    do await new Promise(requestAnimationFrame)
    while (element.querySelector('[data-settling]'))
    return element.innerHTML
  })
}
