import type { Page } from '@playwright/test'
import { expect, PHONE, test, TV } from './support/fixtures'
import { Guest } from './support/guest'
import { settle } from './support/layout'

const ALIKE = ['Christopher Mack', 'Christopher Maas']
const OTHERS = Array.from({ length: 17 }, (_, i) => `Guest ${i + 1}`)

/** What can be read of each of the two names wherever it stands alone, with "…" for what is cut. */
async function readings(page: Page) {
  await page.getByText(ALIKE[0]).first().waitFor()
  await settle(page)
  return page.evaluate((names) => {
    function read(text: Text) {
      const range = document.createRange()
      let edge = Infinity
      for (let at = text.parentElement; at; at = at.parentElement) {
        const box = at.getBoundingClientRect()
        const { overflowX, fontSize } = getComputedStyle(at)
        if (overflowX !== 'hidden' || at.scrollWidth <= at.clientWidth) continue
        const ellipsis = (parseFloat(fontSize) * 0.7 * box.width) / at.offsetWidth
        edge = Math.min(edge, box.right - ellipsis)
      }
      const letters = [...text.data].filter((_, at) => {
        range.setStart(text, at)
        range.setEnd(text, at + 1)
        return range.getBoundingClientRect().right <= edge
      })
      return letters.join('') + (letters.length < text.length ? '…' : '')
    }
    const textsIn = (node: Node): Text[] =>
      node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn)
    return [...document.querySelectorAll('bdi, span')]
      .filter((it) => names.includes(it.textContent) && it.checkVisibility())
      .map((it) => textsIn(it).map(read).join(''))
  }, ALIKE)
}

async function expectToldApart(page: Page) {
  await expect(async () => {
    const read = await readings(page)
    expect(read.join(), 'some are cut').toContain('…')
    expect(read.filter((it) => !/^Chr.*Ma[ca]/.test(it))).toEqual([])
  }).toPass({ timeout: 15_000 })
}

test('names that begin alike differ at a full table on the TV', async ({ host, seat, openTv }) => {
  await seat(...ALIKE, ...OTHERS)
  const tv = await openTv(TV)
  await host.must({ type: 'start', game: 'liars-dice' })
  await tv.getByRole('list', { name: 'Seats' }).waitFor({ state: 'attached' })
  await expectToldApart(tv)
})

test('names that begin alike differ on a small phone’s hand-over', async ({ host, openPhone }) => {
  const page = await openPhone({ ...PHONE, viewport: { width: 320, height: 568 } })
  const phone = await new Guest(page).join(ALIKE[0])
  for (const name of [ALIKE[1], 'Ana']) await phone.shareWith(name)
  await host.must({ type: 'start', game: 'liars-dice' })
  await phone.heading(/^Pass to/).waitFor()
  await expectToldApart(page)
})
