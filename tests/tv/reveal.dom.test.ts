import { expect, test, vi } from 'vitest'
import { samplePlayers, sampleRoom } from '../support/views/samples'
import { bashReveal, liarsReveal } from '../support/views/tv-reveal'
import { heldAt } from '../support/views/tv-samples'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { all, find, findText, openTv, press, stageTv, texts } from '../support/dom'
import { startRoom } from '../support/hub'

const players = samplePlayers(3, ['Ada', 'Bo', 'Cy'])
const jury = { p1: 'true', p2: 'bluff' }

const part = (selector: string) => () => document.querySelector(selector)

test('nothing gives a reveal away before its beat', async () => {
  const { show } = await stageTv([sampleRoom(players)])

  /** The whole page, which must be the same whatever is still hidden. */
  async function pageAt(game: object, beat: string) {
    await show({ type: 'cleared', table: 1 })
    await expect.poll(part('[data-join-qr]')).toBeVisible()
    await show(game)
    await expect.poll(part(`[data-beat=${beat}]:not(.fade-enter-active)`)).toBeVisible()
    await expect.poll(part('[data-beat] [class*=-active]')).toBeNull()
    return part('[data-beat]')().innerHTML.replace(/v-\d+/g, '')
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
  expect(texts('[data-hand]')).toHaveLength(2)

  const behindTheFaceOff = (game) => pageAt({ ...game, clock: heldAt(0.24) }, 'call')
  expect(await behindTheFaceOff(counting)).toBe(await behindTheFaceOff(otherwise))

  const oneDieUp = (hand) => pageAt(bashReveal(players, heldAt(0.4), hand), 'count')
  expect(await oneDieUp([6, 6])).toBe(await oneDieUp([6, 1]))
  expect(texts('[data-seen]')).toHaveLength(1)

  const { found, bid } = counting.public.reveal
  const results = () => texts('[data-left]')
  await pageAt(liarsReveal(players, heldAt(0.6), { jury }), 'silence')
  expect(texts('[data-match]')).toHaveLength(found)
  expect(texts('[data-verdict], .side.right')).toEqual([])

  await show(liarsReveal(players, heldAt(0.7), { jury }))
  expect(texts('[data-verdict]')).toEqual([`${found} fours, not ${bid.count}:`])
  expect(texts('[data-sum]')[0]).toMatch(new RegExp(`= ${found} · 2 short$`))
  expect(texts('.side.right')).toEqual(['1 says bluff Right'])
  expect(results()).toEqual([])

  await show(liarsReveal(players, heldAt(0.8), { jury }))
  expect(results()).toEqual(['4 dice left'])
})

test('a reload lands on the right beat, and the judged bids outlast a skip', async () => {
  const clock = fakeClock()
  const { hub, host } = await startRoom([], { clock })
  const phone = await Client.phone(hub, 'Ada', 'Bo', 'Cy')
  await host.must({ type: 'start', game: 'liars-dice' })
  await openTv(hub)
  expect(await findText('Roll your dice!')).toBeVisible()
  for (const player of phone.players) await phone.act({ type: 'roll' }, player)
  const bluffer = host.room.players.find(({ id }) => id === phone.game.active).name
  for (const face of [5, 6]) await phone.act({ type: 'bid', count: 15, face }, phone.game.active)
  await phone.act({ type: 'challenge' }, phone.game.active)

  await expect.poll(part('[data-beat=count]')).toBeVisible()
  await clock.advance(phone.game.clock.total * 0.3)
  await host.must({ type: 'pause', on: true })
  const { left, total } = host.game.clock
  await openTv(hub)
  expect(await find('heading', 'Paused')).toBeVisible()
  expect(left / total).toBeCloseTo(0.7)
  expect(part('[data-beat]')()).toHaveAttribute('data-beat', 'count')

  await press('Resume')
  await press('Skip')
  expect(await findText('14 dice in play')).toBeVisible()
  expect(await findText(`${bluffer} got away with 15`)).toBeVisible()
  expect(all('img', 'False')).toHaveLength(2)
})

test('the announcer speaks only once it is turned on, and only in a local voice', async () => {
  const { hub, host } = await startRoom([])
  const phone = await Client.phone(hub, 'Ada', 'Bo')
  await host.must({ type: 'start', game: 'liars-dice' })
  const spoken = []
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(readonly text: string) {}
    },
  )
  vi.stubGlobal(
    'speechSynthesis',
    Object.assign(new EventTarget(), {
      getVoices: () => [
        { name: 'remote', lang: 'en-GB', default: true, localService: false },
        { name: 'local', lang: 'en-US', localService: true },
      ],
      speak: ({ text, voice }) => spoken.push(`${voice.name}: ${text}`),
      cancel() {},
    }),
  )
  await openTv(hub, new URL(`/tv?room=${hub.room}`, hub.tvUrl).href)
  await find('list', 'Seats')
  for (const player of phone.players) await phone.act({ type: 'roll' }, player)
  await phone.act({ type: 'bid', count: 1, face: 2 }, phone.game.active)
  await expect.poll(part('[data-standing]')).toBeVisible()

  await press('Sound')
  await press('Announcer')
  const bidder = host.room.players.find(({ id }) => id === phone.game.active).name
  await phone.act({ type: 'bid', count: 3, face: 4 }, phone.game.active)
  await expect
    .poll(() => spoken)
    .toEqual(['local: Roll your dice!', `local: ${bidder} says at least 3 fours`])

  // A bid of every die on the table earns a comment.
  await phone.act({ type: 'bid', count: 10, face: 6 }, phone.game.active)
  await phone.act({ type: 'challenge' }, phone.game.active)
  await host.must({ type: 'skip' })
  await expect.poll(part('.commentary')).toBeVisible()
  await expect.poll(() => spoken.at(-1)).toBe(`local: ${texts('.commentary')[0]}`)
})
