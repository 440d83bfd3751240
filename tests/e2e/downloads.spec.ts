import type { Page } from '@playwright/test'
import { launchOptions } from '../../scripts/lib/chromium.js'
import { button, press, tab } from './support/desk'
import { expect, PHONE, test } from './support/fixtures'
import { Guest } from './support/guest'

// Like Safari, Firefox and Chrome before 156, this browser remembers a module that failed to arrive.
const { args, ...launch } = launchOptions()
test.use({
  launchOptions: {
    ...launch,
    args: [...args, '--disable-blink-features=ModuleMapDoNotCacheFailedFetch'],
  },
})
// In turn, since each worker would start a browser for them.
test.describe.configure({ mode: 'default' })

/** Loses the first request for each matching file, and returns the list of those lost. */
async function loseOnce(page: Page, files: RegExp) {
  const lost: string[] = []
  await page.route(files, (route) => {
    const url = route.request().url()
    if (lost.includes(url)) return route.continue()
    lost.push(url)
    return route.abort()
  })
  return lost
}

function scriptsFromNowOn(page: Page) {
  const scripts: string[] = []
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()))
  return scripts
}

test('host controls whose files each fail once still open, in place', async ({ openPhone }) => {
  const ada = await new Guest(await openPhone()).join('Ada')
  const lost = await loseOnce(ada.page, /assets\/.*\.(js|css)$/)
  await ada.button('Host controls').tap()
  await expect(ada.page.getByRole('tab', { name: 'Players' })).toBeVisible()
  expect(lost).not.toEqual([])
})

test('the venue’s show opens although each of its files fails once', async ({ host, openTv }) => {
  const tv = await openTv()
  await tv.getByRole('button').first().waitFor()
  const lost = await loseOnce(tv, /assets\/.*\.(js|css)$/)
  await host.must({ type: 'configure', venue: true })
  await expect(button(tv, 'Venue desk')).toBeVisible()
  expect(lost).not.toEqual([])
})

test('a TV downloads nothing more as guests arrive and the venue’s menu is opened again', async ({
  host,
  seat,
  openTv,
}) => {
  await host.must({ type: 'configure', venue: true })
  const tv = await openTv()
  await press(tv, 'Menu')
  await tab(tv, 'Venue')
  await expect(button(tv, /^League/)).toBeVisible()
  await tv.keyboard.press('Escape')
  const downloads = scriptsFromNowOn(tv)

  await seat('Ada', 'Ben')
  await expect(tv.getByText('Ben').first()).toBeVisible()
  await press(tv, 'Menu')
  await tab(tv, 'Venue')
  await expect(button(tv, /^League/)).toBeVisible()
  expect(downloads).toEqual([])
})

test('a phone downloads its host controls only once', async ({ openPhone }) => {
  const ada = await new Guest(await openPhone()).join('Ada')
  const players = ada.page.getByRole('tab', { name: 'Players' })
  await ada.button('Host controls').tap()
  await expect(players).toBeVisible()
  await ada.button('Close').tap()
  await expect(players).toBeHidden()

  const downloads = scriptsFromNowOn(ada.page)
  await ada.button('Host controls').tap()
  await expect(players).toBeVisible()
  expect(downloads).toEqual([])
})

test('a language that fails once arrives, at the start and on a change', async ({
  hub,
  openDevice,
}) => {
  const page = await openDevice(PHONE)
  const lost = await loseOnce(page, /assets\/(en|es)-.*\.js$/)
  await page.goto(hub.joinUrl)
  const ada = await new Guest(page).join('Ada')
  await ada.button('Menu').tap()
  await page.getByLabel('Language').selectOption('Español')
  await expect(page.locator('html')).toHaveAttribute('lang', 'es')
  expect(lost.filter((url) => url.includes('/es-'))).not.toEqual([])
})

test('a module that the browser has given up on comes back with a reload', async ({
  openPhone,
}) => {
  const ada = await new Guest(await openPhone()).join('Ada')
  await ada.page.route(/HostControls-.*\.js$/, (route) =>
    route.request().resourceType() === 'script' ? route.abort() : route.continue(),
  )
  await Promise.all([ada.page.waitForEvent('load'), ada.button('Host controls').tap()])
  await ada.page.unrouteAll()
  await ada.button('Host controls').tap()
  await expect(ada.page.getByRole('tab', { name: 'Players' })).toBeVisible()
})
