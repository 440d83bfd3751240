import { describe, expect, test } from 'vitest'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom } from '../support/hub'
import { openStream } from '../support/web'

/** Ann is seated on the phone that `open` gives, and a second phone is about to type her name. */
async function roomWithAnn(open: (hub) => Promise<Client>) {
  const clock = fakeClock()
  const { hub, host } = await startRoom([], { clock })
  const ann = await (await open(hub)).greet({ role: 'phone', room: hub.room })
  await ann.must({ type: 'join', name: 'Ann' })
  const other = await Client.phone(hub)
  /** Resolves once the hub has the command, to its reply to come. */
  async function ask(type = 'join') {
    const reply = other.send({ type, name: 'ann' })
    await other.sync()
    return { reply }
  }
  async function isOnline() {
    await host.sync()
    return host.room.players[0].online
  }
  return { hub, clock, ann, other, ask, isOnline }
}

const live = (hub) => Client.open(hub.socketUrl)
const silent = (hub) => Client.open(hub.socketUrl, { autoPong: false })

describe('on a socket', () => {
  test('the name of a phone that has just died is offered back', async () => {
    const { clock, ask, isOnline } = await roomWithAnn(silent)
    const { reply } = await ask()
    await clock.advance(2500)
    expect((await reply).reason).toBe('name-offline')
    expect(await isOnline()).toBe(false)
  })

  test('its seat can be asked for at once', async () => {
    const { clock, ask } = await roomWithAnn(silent)
    const { reply } = await ask('reclaim')
    await clock.advance(2500)
    expect(await reply).toMatchObject({ type: 'ok', request: expect.any(Number) })
  })

  test('a live phone keeps its name and its seat, with no wait', async () => {
    const { ask, isOnline } = await roomWithAnn(live)
    expect((await (await ask()).reply).reason).toBe('name-taken')
    expect((await (await ask('reclaim')).reply).reason).toBe('player-online')
    expect(await isOnline()).toBe(true)
  })

  test('a phone that is slow to answer stays, and is pinged once however often it is asked about', async () => {
    const { clock, ann, other, isOnline } = await roomWithAnn(silent)
    let pings = 0
    ann.socket.on('ping', () => pings++)
    const replies = Array.from({ length: 9 }, () => other.send({ type: 'join', name: 'Ann' }))
    expect((await replies.pop()).reason).toBe('too-fast')
    await clock.advance(2400)
    await ann.sync()
    await clock.advance(2400)
    expect(new Set((await Promise.all(replies)).map(({ reason }) => reason))).toEqual(
      new Set(['name-taken']),
    )
    expect({ pings, online: await isOnline() }).toEqual({ pings: 1, online: true })
  })

  test('a phone that reconnects meanwhile keeps its new connection', async () => {
    const { hub, clock, ann, ask } = await roomWithAnn(silent)
    ann.socket.pause()
    const { reply } = await ask()
    const back = await Client.resume(hub, ann.token)
    await clock.advance(2500)
    expect((await reply).reason).toBe('name-taken')
    expect((await back.sync()).type).toBe('ok')
  })
})

describe('on an event stream', () => {
  test('a phone that misses its heartbeat is found dead', async () => {
    const { clock, ann, ask } = await roomWithAnn(openStream)
    await ann.sync()
    const { reply } = await ask()
    await clock.advance(5500)
    expect((await reply).reason).toBe('name-offline')
  })

  test('a heartbeat that is two seconds late keeps the seat', async () => {
    const { clock, ann, ask, isOnline } = await roomWithAnn(openStream)
    await ann.sync()
    const { reply } = await ask()
    await clock.advance(5000)
    await ann.sync()
    expect((await reply).reason).toBe('name-taken')
    expect(await isOnline()).toBe(true)
  })

  test.each([
    { keeps: 'no heartbeat', beats: 0 },
    { keeps: 'a slow heartbeat', beats: 1 },
  ])('a program that keeps $keeps is taken to be there', async ({ beats }) => {
    const { clock, ann, other, ask } = await roomWithAnn(openStream)
    await clock.advance(10_000, () => other.sync())
    if (beats) await ann.sync()
    expect((await (await ask()).reply).reason).toBe('name-taken')
  })
})
