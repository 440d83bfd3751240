import { reachFirstGame } from '../support/first-game'
import { PHONE } from '../support/fixtures'
import { expect, test } from './duel'

const languagesIn = (urls: string[]) => [
  ...new Set(urls.flatMap((url) => /\/(en|es|de|fr|zh)-[\w-]+\.js$/.exec(url)?.[1] ?? [])),
]

test('the name form needs no other file, and loses nothing as the app arrives at its second try', async ({
  hub,
  openDevice,
}) => {
  const page = await openDevice({ ...PHONE, locale: 'zh-CN' })
  let online = false
  await page.route('**/assets/*', (route) => (online ? route.continue() : route.abort()))
  const failed = page.waitForEvent('requestfailed', (it) => it.url().endsWith('.js'))
  await page.goto(hub.joinUrl)
  const field = await page.getByLabel('你叫什么名字？').elementHandle()
  const place = await field.boundingBox()
  await page.keyboard.type('AB')
  await page.keyboard.press('ArrowLeft')
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Input.imeSetComposition', { text: 'wen', selectionStart: 3, selectionEnd: 3 })
  await page.evaluate(() =>
    new MutationObserver(() => {
      window.deaf ||= document.querySelector('form > [data-cooling-down]') !== null
    }).observe(document.body, { subtree: true, attributes: true }),
  )

  await failed
  online = true
  await page.getByRole('button', { name: '语言：简体中文' }).waitFor()
  await cdp.send('Input.insertText', { text: '文' })
  expect(await field.boundingBox()).toEqual(place)
  expect(await page.evaluate(() => window.deaf)).toBeFalsy()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading')).toHaveText('A文B，你已入座！')
  expect(page.url()).toBe(hub.joinUrl)
})

test('it is at most 150 kB from the scan to the first game, in the phone’s language alone', async ({
  hub,
  host,
  openDevice,
}) => {
  const page = await openDevice({ ...PHONE, locale: 'de-AT' })
  const { guest, traffic } = await reachFirstGame(page, hub, host)

  expect(traffic.bytes(/core-.*\.woff2$/)).toBeGreaterThan(20_000)
  expect(traffic.bytes()).toBeLessThanOrEqual(150_000)
  expect(languagesIn(traffic.urls())).toEqual(['de'])

  await host.must({ type: 'end' })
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
