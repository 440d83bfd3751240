import { expectAccessible } from './support/axe'
import { expect, test, TV } from './support/fixtures'
import { layoutFaults, PHONE_LAYOUT } from './support/layout'

const LONG = 'Wolfeschlegelsteinhausen'
const CUT = 'width: 60px; overflow: hidden; white-space: nowrap'
const TILTED =
  'display: block; width: 280px; height: 44px; font-size: 16px; transform: rotate(4deg)'
const CUP = '<div class="cup" aria-hidden="true" style="width: 100px; height: 145px"></div>'

const BAD_PAGES = [
  ['clipped', `<p style="${CUT}">${LONG}</p>`],
  ['clipped', `<p style="position: fixed; top: -30px">${LONG}</p>`],
  ['clipped', `<button style="width: 50px; height: 50px; font-size: 16px">${LONG}</button>`],
  ['clipped', `<h1 style="${CUT}; text-overflow: ellipsis">${LONG}</h1>`],
  ['overlapping', `<p>${LONG}</p><p style="margin-top: -30px">${LONG}</p>`],
  ['overlapping', `<p>${LONG}</p><div role="img" style="height: 40px; margin-top: -40px"></div>`],
  ['overlapping', `${CUP}<p style="margin-top: -64px">${LONG}</p>`],
  [
    'overlapping',
    `<br><button style="${TILTED}"></button><button style="${TILTED}; margin-top: -6px"></button>`,
  ],
  ['clipped', `<p style="${CUT}; transform: rotate(4deg)">${LONG}</p>`],
  ['too small', `<p style="font-size: 13px; transform: rotate(4deg)">${LONG}</p>`],
  ['scrolled', `<p style="height: 900px">${LONG}</p>`],
  ['scrolled', `<div style="height: 50px; overflow: auto"><p style="height: 99px">Ada</p></div>`],
  ['too small', `<p style="font-size: 10px">${LONG}</p>`],
  ['too small', `<p style="transform: scale(0.5)">${LONG}</p>`],
  ['too small', `<button style="height: 30px; font-size: 16px">Start the game</button>`],
  ['empty', ''],
]

test.use({ viewport: { width: 320, height: 568 } })

test('the layout checker names the fault of each bad page', async ({ page }) => {
  for (const [fault, html] of BAD_PAGES) {
    await page.setContent(`<!doctype html>${html}`)
    const faults = await layoutFaults(page, { ...PHONE_LAYOUT, inFull: 'h1' })
    expect(faults, html).toEqual([expect.stringMatching(`^${fault}:`)])
  }
})

test('the layout checker allows an ellipsis, and a dialog over the page', async ({ page }) => {
  await page.setContent(`<!doctype html><p>Under the dialog</p>
    <div aria-modal="true" style="position: fixed; inset: 0">
      <p style="${CUT}; text-overflow: ellipsis">${LONG}</p>
      <button style="height: 44px; font-size: 16px">Start the game</button>
    </div>`)
  expect(await layoutFaults(page, PHONE_LAYOUT)).toEqual([])
})

test('the layout checker allows tilted neighbours, a crowd of cups and a tag at a cup’s foot', async ({
  page,
}) => {
  await page.setContent(`<!doctype html><br>
    <button style="${TILTED}">${LONG}</button><button style="${TILTED}">${LONG}</button>
    <div style="height: 90px; overflow: hidden">${CUP}<div style="margin-top: -140px">${CUP}</div></div>
    ${CUP}<p style="margin-top: -24px">${LONG}</p>`)
  expect(await layoutFaults(page, PHONE_LAYOUT)).toEqual([])
})

test('the layout checker judges what is scrolled out of sight by itself', async ({ page }) => {
  await page.setContent(`<!doctype html>
    <div style="height: 60px; overflow: auto">
      <button style="display: block; height: 44px; margin-top: 40px; font-size: 16px">Start</button>
      <p>Ada</p><p style="margin-top: -30px">Bo</p>
    </div>
    <p style="margin: 0">Under the list</p>`)
  expect(await layoutFaults(page, { ...PHONE_LAYOUT, mayScroll: true })).toEqual([
    'overlapping: "Ada" and "Bo"',
  ])
})

test('the accessibility check fails a button that has no name', async ({ page }) => {
  const pageWith = (label: string) =>
    page.setContent(`<!doctype html><html lang="en"><title>Start</title>
      <main><h1>Start</h1><button>${label}</button></main>`)
  await pageWith('Start the game')
  await expectAccessible(page)
  await pageWith('')
  await expect(expectAccessible(page)).rejects.toThrow('button-name')
})

test('both checks find faults in a part of a TV that is not painted', async ({ openDevice }) => {
  const tv = await openDevice(TV)
  await tv.setContent(`<!doctype html><html lang="en"><title>Start</title>
    <main><h1 style="margin: 900px 0 0 1500px; color: #eee; ${CUT}">${LONG}</h1></main>`)
  expect(await layoutFaults(tv, { minText: 28 })).toEqual([expect.stringMatching('^clipped:')])
  await expect(expectAccessible(tv)).rejects.toThrow('color-contrast')
})
