import { dealWithOpener, idOf } from '../../support/deals'
import { hasWebKit, inWebKit } from '../support/webkit'
import { expect, test } from './duel'

test.skip(!hasWebKit, 'WebKitWebDriver and xvfb-run are not installed')

test('a round is played in WebKit', async ({ hub, host, seat }) => {
  await inWebKit(hub.joinUrl, async (webkit) => {
    expect(await webkit.run('return [isSecureContext, navigator.vendor]')).toEqual([
      false,
      'Apple Computer, Inc.',
    ])
    await webkit.type('Ada')
    await webkit.press('Take a seat')
    await webkit.find('//h1[contains(., "in, Ada")]')
    const ben = await seat('Ben')
    const ada = idOf(ben, 'Ada')
    await dealWithOpener(host, ada, 'liars-dice')

    await webkit.press('Roll the dice')
    await webkit.press('2 fours')
    await webkit.press('Bid 2 fours')
    await ben.until(() => ben.game.active === ben.player)
    await ben.act({ type: 'roll' })
    await ben.act({ type: 'bid', count: 3, face: 4 })

    await webkit.run(`new MutationObserver(() => {
      const dice = [...document.querySelectorAll('[data-face]')]
      if (dice.length) window.peeked = dice.map((die) => Number(die.dataset.face))
    }).observe(document.body, { childList: true, subtree: true })`)
    await webkit.press('Peek at your dice')
    await webkit.drag('//*[@data-challenge]//*[@class="grip"]', '//*[@data-challenge]')
    await ben.until(() => ben.game.phase === 'reveal')
    expect(await webkit.run('return window.peeked')).toEqual(
      ben.game.public.reveal.hands[ada].toSorted(),
    )
    await webkit.find('//h1[contains(., "Liar!")]')
    await host.must({ type: 'skip' })
    await webkit.find('//button[contains(., "9 dice in play")]')
  })
})
