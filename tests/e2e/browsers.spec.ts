import { missingAtFloor } from '../../scripts/lib/browser-floor.js'
import { openDesk, press, tab } from './support/desk'
import { expect, SMALL_TV, test } from './support/fixtures'

test('both pages opt out of translation', async ({ openTv, openPhone }) => {
  for (const page of [await openTv(), await openPhone()]) {
    expect(await page.locator('#app').evaluate((app: HTMLElement) => app.translate)).toBe(false)
  }
})

test('Rounds and a tournament are shown and run without the built-ins that came after Chrome 87', async ({
  hub,
  host,
  seat,
  openDevice,
}) => {
  await seat('Ana', 'Bo', 'Cy', 'Di')
  await host.must({ type: 'configure', venue: true })
  const tv = await openDevice(SMALL_TV)
  await tv.context().addInitScript(({ methods, statics }) => {
    for (const type of ['Array', 'String', 'Map', 'Set'])
      for (const name of methods[type]) delete window[type].prototype[name]
    for (const [owner, names] of Object.entries<string[]>(statics))
      for (const name of names) delete window[owner][name]
    delete window.structuredClone
  }, missingAtFloor())
  await tv.goto(hub.tvUrl)
  const desk = await openDesk(tv, 'Tonight')
  await press(desk, 'Start the night')
  await expect(tv.getByText('Find your table')).toBeVisible()
  await press(desk, 'Finish now')
  await press(desk, 'End with no champion')
  await press(desk, /^Back to the plan/)
  await press(desk, 'Knockout')
  await press(desk, 'Draw the tables')
  await expect(tv.getByRole('heading', { name: 'Find your table' })).toBeVisible()
  await expect(desk.getByText('0 of 4 checked in').first()).toBeVisible()
  await tab(desk, 'Players')
  await press(desk, /^Ana/)
  await expect(desk.getByRole('button', { name: 'Remove', exact: true })).toBeVisible()
})
