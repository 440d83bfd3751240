import { Client } from '../../support/client'
import { PHONE } from '../support/fixtures'
import { Guest } from '../support/guest'
import { expect, test } from './duel'

const TRUSTING = { ignoreHTTPSErrors: true }
const overHttps = (url: string) => url.replace('http:', 'https:')

/** A secure page that was typed in loads itself afresh. */
async function joinSecurely(guest: Guest, name: string) {
  const reloaded = guest.page.waitForEvent('load')
  await guest.giveName(name)
  await reloaded
  await guest.heading(`You’re in, ${name}!`).waitFor()
}

test('the QR leads to her seat after shake was turned on and a new night begun', async ({
  hub,
  host,
  openPhone,
}) => {
  const ann = await new Guest(await openPhone(TRUSTING)).join('Ann')
  await ann.button('Turn on shake').tap()
  await ann.button('Got it, go on').tap()
  await ann.page.waitForURL(overHttps(hub.joinUrl))
  await ann.heading('You’re in, Ann!').waitFor()
  await host.must({ type: 'new-night' })
  await ann.button('OK').tap()
  await joinSecurely(ann, 'Ann')

  await ann.page.goto(hub.joinUrl, { waitUntil: 'commit' })
  await expect(ann.heading('You’re in, Ann!')).toBeVisible()
})

test('a seat taken over HTTP is found over HTTPS, under a token that was never overheard', async ({
  hub,
  host,
  openPhone,
}) => {
  const ann = await new Guest(await openPhone(TRUSTING)).join('Ann')
  const overheard = await ann.token()
  const cookies = async () => (await ann.page.context().cookies()).map(({ value }) => value)

  await ann.page.goto(overHttps(hub.joinUrl))
  await expect(ann.heading('You’re in, Ann!')).toBeVisible()
  await expect.poll(cookies).toEqual(['https'])
  expect(await ann.token()).not.toBe(overheard)
  await expect(Client.resume(hub, overheard)).rejects.toThrow(/moved/)

  await ann.page.goto(hub.joinUrl, { waitUntil: 'commit' })
  await expect(ann.heading('You’re in, Ann!')).toBeVisible()
  expect(host.room.players).toMatchObject([{ name: 'Ann', host: true }])
})

test('a seat taken over HTTPS is found when the QR goes back to HTTP', async ({
  hub,
  openDevice,
}) => {
  const ann = new Guest(await openDevice({ ...PHONE, ...TRUSTING }))
  await ann.page.goto(overHttps(hub.joinUrl))
  await joinSecurely(ann, 'Ann')

  await ann.page.goto(hub.joinUrl, { waitUntil: 'commit' })
  await expect(ann.heading('You’re in, Ann!')).toBeVisible()
})

test('with storage blocked a reload keeps the seat, and the link does not give it away', async ({
  hub,
  openDevice,
}) => {
  const ann = new Guest(await openDevice(PHONE))
  await ann.blockStorage()
  await ann.page.goto(hub.joinUrl)
  await ann.join('Ann')
  await ann.button('Menu').tap()
  await ann.page.getByLabel('Language').selectOption('Deutsch')
  await ann.page.goBack()

  await ann.page.reload()
  await expect(ann.heading('Du bist dabei, Ann!')).toBeVisible()
  expect(ann.page.url()).toBe(hub.joinUrl)
})
