import { describe, expect, test, vi } from 'vitest'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { dealWithOpener, idOf } from '../support/deals'
import {
  all,
  fill,
  find,
  findText,
  forgetDevice,
  installClock,
  openPhone,
  press,
  screen,
  text,
} from '../support/dom'
import { startRoom } from '../support/hub'
import { giveName, join, openAs, UNROLLED_CUP } from './guest'

const RECLAIM = 'That’s me: get my seat back'

test('her own name, typed just after her phone died, brings the offer of her seat', async () => {
  const clock = fakeClock()
  const { hub, phones } = await startRoom(['Ann'], { clock })
  await openPhone(hub)
  phones[0].socket.pause()

  await giveName('Ann')
  expect(await findText('Checking that name…')).toBeVisible()
  await expect.poll(() => clock.advance(500).then(() => all('button', RECLAIM))).toHaveLength(1)
})

describe('with Ann’s phone gone', () => {
  async function withoutAnn() {
    const { hub, host, phones } = await startRoom(['Ann'])
    await phones[0].close()
    await host.must({ type: 'pass-host', player: null })
    await host.until(() => !host.room.players[0].online)
    return { hub, host }
  }

  async function askForAnn() {
    await giveName('Ann')
    await press(RECLAIM)
    await findText('Waiting for the host to say yes')
  }

  test('the form closes when her seat comes to the host’s phone', async () => {
    const { hub, host } = await withoutAnn()
    await openAs(hub, 'Ben')
    await host.sync()
    await host.must({ type: 'pass-host', player: idOf(host, 'Ben') })
    await press('Share this phone')
    await giveName('Ann')
    await press(RECLAIM)
    await host.until(() => host.room.reclaims.length)
    await host.must({ type: 'approve', player: idOf(host, 'Ann'), allow: true })

    expect(await find('heading', 'You’re all in!')).toBeVisible()
  })

  test('a request shows the number that the host sees, and can be withdrawn after a reload', async () => {
    const { hub, host } = await withoutAnn()
    await openPhone(hub)
    await askForAnn()
    const { request } = await host.until(() => host.room.requests?.[0])
    await openPhone(hub)
    expect(await findText(`Your number: ${request}`)).toBeVisible()

    await press('Cancel')
    await host.until(() => host.room.requests.length === 0)
    expect(await find('button', 'Take a seat')).toBeVisible()
    expect(all('alert')).toEqual([])
  })

  test('joining under another name gives the request up', async () => {
    const { hub, host } = await withoutAnn()
    await openPhone(hub)
    await askForAnn()
    await join('Cleo')

    await host.sync()
    expect(host.room.reclaims).toEqual([])
    expect(text('aside')).not.toContain('not handed over')
  })

  test('a request is followed to its end with the form closed', async () => {
    const { hub, host } = await withoutAnn()
    await openAs(hub, 'Ben')
    await press('Share this phone')
    await askForAnn()
    await press('Close')
    await expect.poll(() => text('aside')).toMatch(/Your number: \d+/)

    await host.must({ type: 'approve', player: idOf(host, 'Ann'), allow: false })
    await expect.poll(() => text('aside')).toContain('That seat was not handed over')
  })
})

test('a removed phone that a new code shuts out asks for the code, and stops dialling', async () => {
  const { hub, host } = await startRoom([], { clock: fakeClock() })
  installClock()
  await openAs(hub, 'Ann')
  await host.sync()
  await host.must({ type: 'remove', player: idOf(host, 'Ann') })
  await findText('The host has removed Ann.')
  await press('Menu')
  await host.must({ type: 'change-code' })

  await expect.poll(() => text('[role=alert]')).toBe('The host has changed the room code.')
  const code = screen.getByLabelText(/Type the room code/)
  expect(code).toHaveValue('')
  const dialled = vi.spyOn(globalThis, 'WebSocket')
  await vi.advanceTimersByTimeAsync(10_000)
  document.dispatchEvent(new Event('visibilitychange'))
  await fill(code, host.room.code)
  expect(dialled).not.toHaveBeenCalled()

  await press('Next')
  expect(await find('textbox', 'What’s your name?')).toBeVisible()
  expect(dialled).toHaveBeenCalled()
})

test('a phone drops “removed” when the host puts its player back', async () => {
  const { hub, host } = await startRoom([])
  await openAs(hub, 'Ada')
  for (const name of ['Ben', 'Cyd']) await Client.phone(hub, name)
  await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 4 })
  const player = idOf(host, 'Ada')
  await host.must({ type: 'remove', player })
  await findText('The host has removed Ada.')

  await host.must({ type: 'reinstate', player })
  await expect.poll(() => text('main')).toMatch(/Go to\s*Table 1/)
})

test('a phone says when it is paused, stood in for, removed or locked out', async () => {
  const { hub, host } = await startRoom([])
  await openAs(hub, 'Ada')
  await dealWithOpener(host, (await Client.phone(hub, 'Ben')).player, 'liars-dice')
  const player = idOf(host, 'Ada')
  await host.must({ type: 'pause', on: true })
  await find('button', 'Play on')
  expect(all('button', UNROLLED_CUP)).toEqual([])
  await press('Play on')
  expect(await find('button', UNROLLED_CUP)).toBeVisible()

  await host.must({ type: 'stand-in', player, on: true })
  await press('I’m back')
  expect(await find('button', /^(Peek at your|Roll the) dice$/)).toBeVisible()

  await host.must({ type: 'remove', player })
  await expect.poll(() => text('[role=alert]')).toBe('The host has removed Ada.')

  await host.must({ type: 'lock', on: true })
  forgetDevice()
  await openPhone(hub)
  await expect.poll(() => text('[role=alert]')).toBe('The host has locked the room.')
  await host.must({ type: 'lock', on: false })
  await press('Try again')
  await join('Cyd')
})
