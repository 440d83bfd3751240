import { PHONE } from '../support/fixtures'
import { Guest } from '../support/guest'
import { recordTraffic } from '../support/traffic'
import { expect, test } from './duel'

const languagesIn = (urls: string[]) => [
  ...new Set(urls.flatMap((url) => /\/(en|es|de|fr|zh)-[\w-]+\.js$/.exec(url)?.[1] ?? [])),
]

test('a first load is at most 100 kB, in the phone’s language alone', async ({
  hub,
  openDevice,
}) => {
  const page = await openDevice({ ...PHONE, locale: 'de-AT' })
  const traffic = await recordTraffic(page)
  await page.goto(hub.joinUrl)
  const guest = await new Guest(page).join('Ada')
  await expect(guest.heading('Du bist dabei, Ada!')).toBeVisible()
  await page.waitForLoadState('networkidle')

  expect(traffic.bytes()).toBeGreaterThan(30_000)
  expect(traffic.bytes()).toBeLessThanOrEqual(100_000)
  expect(languagesIn(traffic.urls())).toEqual(['de'])

  await guest.button('Menü').tap()
  await page.getByLabel('Sprache').selectOption('Español')
  await expect(page.locator('html')).toHaveAttribute('lang', 'es')
  expect(languagesIn(traffic.urls())).toEqual(['de', 'es'])

  await guest.button('Activar agitar').tap()
  await guest.button('Entendido, seguir').tap()
  await guest.passWarning()
  await expect(guest.heading('¡Estás dentro, Ada!')).toBeVisible()
})

test('a game is played without the built-ins that came after Safari 15 and Chrome 87', async ({
  duel,
  host,
}) => {
  const { ada } = duel
  await ada.page.addInitScript(() => {
    const newer = ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with']
    for (const name of newer) delete Array.prototype[name]
    for (const name of ['hasOwn', 'groupBy']) delete Object[name]
    delete String.prototype.at
    delete window.structuredClone
  })
  await ada.page.reload()
  await ada.button('Host controls').tap()
  await ada.button(/House rules/).waitFor()
  await host.must({ type: 'configure', pace: 'instant' })
  await duel.start('liars-dice', { dice: 1 })
  await ada.takeTurn()
  await expect(ada.heading(/wins?!/)).toBeVisible()
})
