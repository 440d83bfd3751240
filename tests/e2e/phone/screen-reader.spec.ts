import type { Page } from '@playwright/test'
import { ready } from '../support/ready'
import { expect, test } from './duel'

/** Tabs to the button with this name, and presses Enter. */
async function use(page: Page, name: string | RegExp) {
  const button = page.getByRole('button', { name, exact: true })
  await ready(button)
  for (let tabs = 0; tabs < 30; tabs++) {
    if (await button.evaluate((it) => it === document.activeElement))
      return page.keyboard.press('Enter')
    await page.keyboard.press('Tab')
  }
  throw new Error(`The keyboard cannot reach ${name}`)
}

test('a round is played by keyboard, and dice are spoken only when asked for', async ({
  duel,
  host,
}) => {
  const { ada, adaId, ben } = duel
  const { page } = ada
  const voice = page.locator('[data-voice]')
  await voice.evaluate((region) => {
    window.spoken = []
    const listen = () => window.spoken.push(region.textContent)
    new MutationObserver(listen).observe(region, { childList: true, subtree: true })
  })
  const spoken = async () => (await page.evaluate(() => window.spoken)).join('\n')

  await duel.start('liars-dice')
  await expect.poll(spoken).toContain('Ben says 1 two. Your turn.')
  await use(page, 'Roll the dice')
  await expect.poll(spoken).toContain('Your dice are under the cup.')
  expect(await spoken()).not.toContain('Your dice:')
  expect(await ada.cup.ariaSnapshot()).toBe('- button "Peek at your dice": Hold to peek')

  await use(page, 'Peek at your dice')
  await use(page, '1 three')
  await use(page, 'Bid 1 three')
  await ben.until(() => ben.game.active === ben.player)
  await ben.act({ type: 'bid', count: 10, face: 6 })
  await expect.poll(spoken).toContain('Ben says 10 sixes. Your turn.')

  await use(page, 'Liar!')
  await expect(ada.button(/Tap to challenge 10 sixes/)).toBeFocused()
  await ready(ada.button(/Tap to challenge/))
  await page.keyboard.press('Enter')
  await host.until(() => host.game.phase === 'reveal')
  const hand = host.game.public.reveal.hands[adaId].toSorted()
  expect(await spoken()).toContain(`Your dice: ${hand.join(', ')}.`)
  await expect.poll(spoken).toContain('Ada: Liar!')
  await host.must({ type: 'skip' })
  await expect.poll(spoken).toMatch(/loses a die\. /)
})
