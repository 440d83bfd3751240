import { LANGUAGES } from '#shared/languages'
import { LIMITS } from '#shared/limits'
import { dealInPocket } from '../../support/pocket'
import { expectAccessible } from '../support/axe'
import { expectSoundLayout, PHONE_LAYOUT } from '../support/layout'
import { test } from './pocket'

const TWENTY = Array.from({ length: 20 }, (_, nth) => `${nth}`.padEnd(LIMITS.nameLength, 'W'))
/** For the tablet, since the checker cannot measure a name that is both cut short and upside down. */
const SHORT = TWENTY.map((name) => name.slice(0, 3))
const DICE = { game: 'liars-dice' }
const CHALLENGED = [
  { type: 'roll' },
  { type: 'bid', count: 1, face: 2 },
  { type: 'roll' },
  { type: 'challenge' },
]

/** The smallest phone is given the longest words. */
const SIZES = {
  de: { width: 320, height: 568 },
  fr: { width: 360, height: 640 },
  es: { width: 667, height: 375 },
  zh: { width: 390, height: 844 },
  en: { width: 1180, height: 820 },
}

for (const language of LANGUAGES)
  test(`Pocket’s own screens fit and pass axe in ${language}`, async ({ site, openPocket }) => {
    const pocket = await openPocket({ locale: language, viewport: SIZES[language] })
    const { page } = pocket
    async function check(shown: string, opener?: string) {
      if (opener) await page.locator(opener).first().dispatchEvent('click')
      await page.locator(shown).first().waitFor()
      await expectSoundLayout(page, { ...PHONE_LAYOUT, mayScroll: true })
      await expectAccessible(page)
    }
    const open = (kept) => pocket.openOn(site, kept)

    await open({})
    await check('.keeping')
    await check('.sheet', '.keeping')
    await open({ place: 'bash', 'hand.bash': [4, 4] })
    await check('.score', '.aside button')
    await check('.pair', '.main')
    await open({ place: 'liars-dice' })
    await check('.rolling')
    await open({ place: 'liars-dice', 'hand.liars-dice': [1, 2, 3, 5, 6] })
    await check('.tray')
    await check('.hand', '.main')
    await open({ place: 'table', game: await dealInPocket(TWENTY) })
    await check('ol')
    await check('.entry', 'li > :last-child')
    await open({
      place: 'table',
      game: await dealInPocket(language === 'en' ? SHORT : TWENTY, DICE, CHALLENGED),
    })
    await check('.hand-over')
    await check('footer button', '.others button')
    await check('.sheet', '.menu')
  })
