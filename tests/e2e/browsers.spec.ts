import { missingAtFloor } from '../../scripts/lib/browser-floor.js'
import { openDesk, press, tab } from './support/desk'
import { expect, SMALL_TV, test } from './support/fixtures'

test('both pages opt out of translation', async ({ openTv, openPhone }) => {
  for (const page of [await openTv(), await openPhone()]) {
    expect(await page.locator('#app').evaluate((app: HTMLElement) => app.translate)).toBe(false)
  }
})

test('a tournament is shown and run without the built-ins that came after Chrome 87', async ({
  hub,
  host,
  seat,
  openDevice,
}) => {
  await seat('Ana', 'Bo', 'Cy', 'Di')
  await host.must({ type: 'configure', venue: true })
  const tv = await openDevice(SMALL_TV)
  await tv.addInitScript(({ methods, statics }) => {
    for (const type of ['Array', 'String', 'Map', 'Set'])
      for (const name of methods[type]) delete window[type].prototype[name]
    for (const [owner, names] of Object.entries<string[]>(statics))
      for (const name of names) delete window[owner][name]
    delete window.structuredClone
  }, missingAtFloor())
  await tv.goto(hub.tvUrl)
  await openDesk(tv, 'Tournament')
  await press(tv, 'Draw the tables')
  await expect(tv.getByRole('heading', { name: 'Find your table' })).toBeVisible()
  await openDesk(tv, 'Tournament')
  await expect(tv.getByText('0 of 4 checked in').first()).toBeVisible()
  await tab(tv, 'Players')
  await press(tv, /^Ana/)
  await expect(tv.getByRole('button', { name: 'Remove', exact: true })).toBeVisible()
})
