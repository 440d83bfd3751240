import { expect, TV } from './support/fixtures'
import { settledHtml } from './support/ready'
import { samplePlayers, sampleRoom } from './support/samples'
import { bashReveal, heldAt, liarsReveal } from './support/tv-scenes'
import { test } from './support/tv-staged'

const players = samplePlayers(3, ['Ada', 'Bo', 'Cy'])
const jury = { p1: 'true', p2: 'bluff' }

test('nothing gives a reveal away before its beat', async ({ stageTv }) => {
  const { tv, stage } = await stageTv([sampleRoom(players)])
  const { show } = stage

  /** The whole page, which must be the same whatever is still hidden. */
  async function pageAt(game: object, beat: string) {
    show({ type: 'cleared', table: 1 })
    await expect(tv.locator('[data-join-qr]')).toBeVisible()
    show(game)
    await expect(tv.locator(`[data-beat=${beat}]:not(.fade-enter-active)`)).toBeVisible()
    return (await settledHtml(tv.locator('[data-beat]'))).replace(/v-\d+/g, '')
  }

  const counting = liarsReveal(players, heldAt(0.38), { jury })
  const { hands } = counting.public.reveal
  const turned = {
    hands: { ...hands, p3: [4, 4, 4, 4, 4] },
    found: 15,
    right: false,
    losers: ['p1'],
  }
  const otherwise = liarsReveal(players, heldAt(0.38), { jury, reveal: turned })
  expect(await pageAt(counting, 'count')).toBe(await pageAt(otherwise, 'count'))
  await expect(tv.locator('[data-hand]')).toHaveCount(2)

  const oneDieUp = (hand) => pageAt(bashReveal(players, heldAt(0.4), hand), 'count')
  expect(await oneDieUp([6, 6])).toBe(await oneDieUp([6, 1]))
  await expect(tv.locator('[data-thrown]')).toHaveCount(1)

  const { found, bid } = counting.public.reveal
  const results = tv.locator('.leaving, .bubble .mark')
  await pageAt(liarsReveal(players, heldAt(0.6), { jury }), 'silence')
  await expect(tv.locator('[data-match]')).toHaveCount(found)
  await expect(tv.locator('[data-verdict], .side.right')).toHaveCount(0)

  show(liarsReveal(players, heldAt(0.7), { jury }))
  await expect(tv.locator('[data-verdict]')).toHaveText(`Only ${found}!`)
  await expect(tv.getByText(`= ${found}. The bid was ${bid.count}.`)).toBeVisible()
  await expect(tv.locator('.side.right')).toHaveText('1 says bluff')
  await expect(results).toHaveCount(0)

  show(liarsReveal(players, heldAt(0.8), { jury }))
  await expect(results).toHaveCount(4)
})

test('a reload lands on the right beat, and the judged bids outlast a skip', async ({
  openTv,
  host,
  seat,
}) => {
  const phone = await seat('Ada', 'Bo', 'Cy')
  await host.must({ type: 'start', game: 'liars-dice' })
  const tv = await openTv()
  await expect(tv.getByText('Shake your cups!')).toBeVisible()
  for (const player of phone.players) await phone.act({ type: 'roll' }, player)
  const bluffer = host.room.players.find(({ id }) => id === phone.game.active).name
  for (const face of [5, 6]) await phone.act({ type: 'bid', count: 15, face }, phone.game.active)
  await phone.act({ type: 'challenge' }, phone.game.active)

  await tv.locator('[data-beat=count]').waitFor()
  await host.must({ type: 'pause', on: true })
  const { left, total } = host.game.clock
  await tv.reload()
  await expect(tv.getByRole('heading', { name: 'Paused' })).toBeVisible()
  expect(left / total).toBeLessThan(0.85)
  await expect(tv.locator('[data-beat]')).not.toHaveAttribute('data-beat', 'call')

  await tv.getByRole('button', { name: 'Resume' }).click()
  await tv.getByRole('button', { name: 'Skip' }).click()
  await expect(tv.getByText('Round 2 · 14 dice')).toBeVisible()
  await expect(tv.getByText(`${bluffer} got away with 15`)).toBeVisible()
  await expect(tv.getByRole('img', { name: 'False' })).toHaveCount(2)
})

test('the announcer speaks only once it is turned on, and only in a local voice', async ({
  hub,
  openDevice,
  host,
  seat,
}) => {
  const phone = await seat('Ada', 'Bo')
  await host.must({ type: 'start', game: 'liars-dice' })
  const tv = await openDevice(TV)
  await tv.addInitScript(`
    window.spoken = []
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
    speechSynthesis.getVoices = () => [
      { name: 'remote', lang: 'en-GB', default: true, localService: false },
      { name: 'local', lang: 'en-US', localService: true },
    ]
    speechSynthesis.speak = ({ text, voice }) => spoken.push(voice.name + ': ' + text)`)
  await tv.goto(new URL(`/tv?room=${hub.room}`, hub.tvUrl).href)
  for (const player of phone.players) await phone.act({ type: 'roll' }, player)
  await phone.act({ type: 'bid', count: 1, face: 2 }, phone.game.active)
  await expect(tv.locator('[data-standing]')).toBeVisible()

  await tv.getByRole('button', { name: 'Sound' }).click()
  await tv.getByRole('button', { name: 'Announcer' }).click()
  const bidder = host.room.players.find(({ id }) => id === phone.game.active).name
  await phone.act({ type: 'bid', count: 3, face: 4 }, phone.game.active)
  await expect
    .poll(() => tv.evaluate('spoken'))
    .toEqual(['local: Shake your cups!', `local: ${bidder} says at least 3 fours`])
})
