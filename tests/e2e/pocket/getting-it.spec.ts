import { readdirSync, readFileSync } from 'node:fs'
import { SAVED_GAME } from '../../../src/pocket/saved-game'
import { dealInPocket } from '../../support/pocket'
import { hasWebKit, inWebKit } from '../support/webkit'
import { expect, Pocket, test } from './pocket'

test('all that a first visit downloads is at most 250 kB, the shark aside, and it can be installed', async ({
  pages,
  openPocket,
}) => {
  const { page, kept } = await openPocket()
  await page.goto(pages.url)
  await kept.waitFor()
  const sent = pages.sent.filter(({ path }) => !path.includes('shark'))
  const bytes = sent.reduce((sum, { bytes }) => sum + bytes, 0)
  test.info().annotations.push({ type: 'bytes', description: String(bytes) })
  expect(sent.filter(({ path }) => path.endsWith('.woff2'))).toHaveLength(2)
  expect(bytes).toBeLessThanOrEqual(250_000)

  const cdp = await page.context().newCDPSession(page)
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
})

test('the guests’ page has none of the engine or the robots', () => {
  const codeOf = (page: string) =>
    readdirSync(`out/${page}/assets`)
      .filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(`out/${page}/assets/${file}`, 'utf8'))
      .join()
  // Names that minifying leaves alone: of the engine's door, its ledger, a game's rules and a robot's nerve.
  const marks = ['setOnline', 'rollBack', 'nextRound', 'nerve']
  const found = (page: string) => marks.filter((mark) => codeOf(page).includes(mark))
  expect(found('pocket')).toEqual(marks)
  expect(found('phone')).toEqual([])
})

test('the hub’s copy says that it will not be kept, and needs no hub, storage or sensor', async ({
  site,
  openPocket,
}) => {
  const pocket = await openPocket()
  const { page } = pocket
  await pocket.blockStorage()
  await page.goto(new URL('/pocket', site.joinUrl).href)
  await expect(pocket.notices).toContainText('Cannot save')
  await page.context().setOffline(true)
  await pocket.button('OK').tap()
  await pocket.button('This copy will not be kept offline').tap()
  await expect(page.getByRole('status')).toContainText('trusted certificate')
  await pocket.button('Close').tap()

  await pocket.seat(['Ana'], 'Play alone')
  await pocket.pick('Bash')
  await pocket.start()
  await pocket.finish()
  await expect(pocket.button('Turn on shake')).toBeHidden()
})

test('behind a certificate warning it is not kept either', async ({ site, browser }) => {
  // Chromium logs the refusal as an error, which `openPocket` would take for a fault.
  const page = await browser.newPage({ locale: 'en-GB' })
  await page.goto(new URL('/pocket/', site.joinUrl.replace('http:', 'https:')).href).catch(() => {})
  await new Pocket(page).passWarning()
  await expect(page.getByText('This copy will not be kept offline')).toBeVisible()
  await page.close()
})

test('in WebKit it is loaded once, and a game is finished with the site gone', async ({
  pages,
}) => {
  test.skip(!hasWebKit, 'WebKitWebDriver and xvfb-run are not installed')
  await inWebKit(pages.url, async (webkit) => {
    await webkit.find('//button[contains(., "Works offline")]')
    pages.reachable = false
    const { saved, names } = await dealInPocket(['Ana', 'Bo'], {
      game: 'liars-dice',
      rules: { dice: 1 },
    })
    await webkit.run(`localStorage['${SAVED_GAME}'] = ${JSON.stringify(saved())}`)
    await webkit.call('POST', '/url', { url: `${pages.url}?never-cached` })

    await webkit.press('Back to the game')
    for (const step of ['I’m ', 'Roll the dice', '1 two', 'Bid 1 two', 'I’m ', 'Roll the dice'])
      await webkit.press(step)
    await webkit.press('Peek at your dice')
    await webkit.drag('//*[@data-challenge]//*[@class="grip"]', '//*[@data-challenge]')
    await webkit.press('Next')
    await webkit.find(
      `//h1[${names()
        .map((it) => `contains(., "${it} wins")`)
        .join(' or ')}]`,
    )
  })
})
