import { expect, type Page } from '@playwright/test'
import { expectSoundLayout, tvLayout } from './layout'

/** Runs in the page: what breaks the TV's own sizes, in pixels of a 1080p screen. */
function sizeFaults() {
  const scale = innerWidth / 1920
  const root = document.querySelector('[aria-modal]') ?? document
  const shown = (selector: string) =>
    [...root.querySelectorAll<HTMLElement>(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    )
  const fontOf = (it: Element) => parseFloat(getComputedStyle(it).fontSize)
  const widthOf = (it: Element) => it.getBoundingClientRect().width / scale
  const outside = (it: Element, frame: { left; top; right; bottom }) => {
    const box = it.getBoundingClientRect()
    const spill = Math.max(
      frame.left - box.left,
      frame.top - box.top,
      box.right - frame.right,
      box.bottom - frame.bottom,
    )
    return spill / scale > 4
  }
  const margins = { left: 96 * scale, top: 54 * scale, right: 1824 * scale, bottom: 1026 * scale }
  const clearingOf = (it: Element) => it.closest('[data-clearing]').getBoundingClientRect()
  const named = (fault: string, elements: Element[]) =>
    elements.map((it) => `${fault}: ${it.textContent.trim() || it.ariaLabel}`)
  return [
    ...named(
      'name under 32 px',
      shown('[data-name]').filter((it) => fontOf(it) < 32),
    ),
    ...named(
      'bid under 160 px, or 100 in one of two rings',
      shown('[data-standing]').filter((it) => fontOf(it) < (it.closest('[data-lit]') ? 100 : 160)),
    ),
    ...named(
      'QR under 470 px',
      shown('[data-join-qr]').filter((it) => widthOf(it) < 470),
    ),
    ...named(
      'in the margin',
      shown('h1, h2, p, li, button, [role=img]').filter(
        (it) => !it.closest('.leaving, [data-layout="ignore"]') && outside(it, margins),
      ),
    ),
    ...named(
      'outside the middle',
      shown('[data-clearing] :is(p, h2, ol, button)').filter((it) => outside(it, clearingOf(it))),
    ),
  ]
}

/** Finds nothing clipped, overlapping, scrolled or small. The stage is only scaled, so one size stands for all. */
export async function expectFitsEveryTv(page: Page) {
  await expectSoundLayout(page, {
    ...tvLayout(page),
    inFull: '[data-clearing], h1',
  })
  expect(await page.evaluate(sizeFaults), 'sizes').toEqual([])
}
