import type { Page } from '@playwright/test'
import { button, openDesk, press } from './support/desk'
import { doubleTap } from './support/double-tap'
import { expect, test } from './support/fixtures'
import { ready } from './support/ready'

/** Lays this markup over a page. Returns a reader of the ids of the buttons that have been worked. */
async function overlay(page: Page, html: string) {
  await page.getByRole('button').first().waitFor()
  const worked = await page.evaluateHandle((markup) => {
    const ids: string[] = []
    const cover = document.body.appendChild(document.createElement('div'))
    cover.style.cssText = 'position: fixed; inset: 0; z-index: 9'
    cover.innerHTML = `<style>#a, #b { display: block; width: 200px; height: 60px }</style>${markup}`
    for (const it of cover.querySelectorAll('button')) it.onclick = () => ids.push(it.id)
    return ids
  }, html)
  return () => worked.jsonValue()
}

const SECOND_TAPS = {
  'moves under the finger': '<button id="a">Keep</button><button id="b">Remove</button>',
  'is uncovered': `<button id="a" style="position: absolute">Keep</button><button id="b">Remove</button>`,
}

for (const [how, html] of Object.entries(SECOND_TAPS)) {
  test(`a control that ${how} ignores the second tap, and takes the next`, async ({
    openPhone,
  }) => {
    const page = await openPhone()
    const worked = await overlay(page, html)
    await doubleTap(page.locator('#a'), () => page.locator('#a').evaluate((it) => it.remove()))
    expect(await worked()).toEqual(['a'])
    await page.locator('#b').tap()
    expect(await worked()).toEqual(['a', 'b'])
  })
}

test('a button that counts down takes a tap', async ({ openPhone }) => {
  const page = await openPhone()
  const worked = await overlay(page, '<button id="a">Start in 999</button>')
  await page.locator('#a').evaluate((it) => {
    let left = 999
    setInterval(() => (it.textContent = `Start in ${--left}`), 50)
  })
  await page.locator('#a').tap()
  expect(await worked()).toEqual(['a'])
})

test('a stepper counts both clicks of a double click', async ({ host, seat, openTv }) => {
  await seat('Ana', 'Bo', 'Cy', 'Di')
  await host.must({ type: 'configure', venue: true, knockout: true })
  const desk = await openDesk(await openTv(), 'Tonight')
  const size = desk.getByRole('group', { name: 'Players a table' }).getByRole('status')
  const before = Number(await size.textContent())
  await doubleTap(button(desk, 'More'))
  await expect(size).toHaveText(String(before + 2))
})

test('a held Enter opens a confirmation, and does not answer it', async ({
  host,
  seat,
  openTv,
}) => {
  await seat('Ana', 'Bo')
  const tv = await openTv()
  await press(tv, /^Ana/)
  await ready(button(tv, 'Remove'))
  await button(tv, 'Remove').focus()
  await tv.keyboard.down('Enter')
  const question = tv.getByRole('alertdialog')
  await ready(question.getByRole('button', { name: 'Remove' }))
  for (let repeats = 0; repeats < 3; repeats++) await tv.keyboard.down('Enter')
  await tv.keyboard.up('Enter')
  await host.sync()
  await expect(question).toBeVisible()
  expect(host.room.players).toHaveLength(2)
})

test('Down and Escape are left to an input method while it composes', async ({ seat, openTv }) => {
  await seat('Ana')
  const tv = await openTv()
  await press(tv, /^Ana/)
  await press(tv, 'Rename')
  const field = tv.getByRole('textbox')
  await field.focus()
  const session = await tv.context().newCDPSession(tv)
  for (const key of ['ArrowDown', 'Escape']) {
    await session.send('Input.imeSetComposition', {
      text: 'ni',
      selectionStart: 2,
      selectionEnd: 2,
    })
    await tv.keyboard.press(key)
    await expect(field).toBeFocused()
  }
  await session.send('Input.insertText', { text: '你' })
  await tv.keyboard.press('Escape')
  await expect(field).toBeHidden()
})
