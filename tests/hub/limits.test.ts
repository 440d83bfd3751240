import { statSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createGuessLimit } from '#main/hub/guess-limit'
import { greet } from '#main/hub/greeting'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom } from '../support/hub'
import { png, putLogo } from '../support/logo'
import { guests, startNight } from '../support/night'

const HOUR = 3_600_000

async function frozenRoom(names = ['Ann', 'Bob']) {
  const clock = fakeClock()
  return { ...(await startRoom(names, { clock })), clock }
}

const pings = (client, count) => Promise.all(Array.from({ length: count }, () => client.sync()))

test('a message over 16 KiB closes that connection alone', async () => {
  const {
    phones: [ann, bob],
  } = await frozenRoom()
  expect((await ann.send({ type: 'ping', pad: 'x'.repeat(16_000) })).type).toBe('ok')
  expect((await ann.send({ type: 'ping', pad: 'x'.repeat(16_400) })).code).toBe('closed')
  expect((await bob.sync()).type).toBe('ok')
})

test('a burst of 200 passes, then 50 a second, and a flood is closed', async () => {
  const { hub, clock, phones } = await frozenRoom()
  const screen = await Client.screen(hub)
  const accepted = async (count) =>
    (await pings(screen, count)).filter(({ type }) => type === 'ok').length
  expect(await accepted(210)).toBe(199)
  await clock.advance(1000)
  expect(await accepted(60)).toBe(50)
  expect([...new Set((await pings(screen, 200)).map(({ code }) => code))]).toEqual([
    'rate-limited',
    'closed',
  ])
  expect((await phones[0].sync()).type).toBe('ok')
})

test('accepted moves are never limited', async () => {
  const { host, phones } = await frozenRoom()
  await host.must({ type: 'configure', pace: 'instant' })
  await pings(phones[0], 200)
  for (const phone of phones) autoplay(phone)
  await host.must({ type: 'start', game: 'liars-dice' })
  expect(await host.until(() => host.game.winner)).toEqual(expect.any(String))
})

test('a move that changes nothing counts against the limit', async () => {
  const { host, phones, sync } = await frozenRoom()
  await host.must({ type: 'start', game: 'liars-dice' })
  await sync()
  const rolls = await Promise.all(
    Array.from({ length: 400 }, () => phones[0].act({ type: 'roll' })),
  )
  expect([...new Set(rolls.map(({ code }) => code ?? 'ok'))]).toEqual([
    'ok',
    'rate-limited',
    'closed',
  ])
})

test("setting the laptop's clock neither lengthens nor lifts a limit", async () => {
  const { hub, clock, sync } = await frozenRoom()
  const guesser = await Client.open(hub.socketUrl)
  for (let guess = 0; guess < 20; guess++)
    await guesser.send({ type: 'hello', version: 1, role: 'phone', room: 'AAAA' })
  clock.shift(HOUR)
  await expect(Client.phone(hub)).rejects.toThrow('too-many-tries')
  clock.shift(-2 * HOUR)
  await clock.advance(60_000, sync)
  expect((await Client.phone(hub, 'Cy')).players).toHaveLength(1)
})

test('after 20 wrong codes an address waits a minute, but seated players get back in', async () => {
  const { hub, clock, phones, sync } = await frozenRoom()
  const guesser = await Client.open(hub.socketUrl)
  for (let guess = 0; guess < 20; guess++) {
    expect(
      (await guesser.send({ type: 'hello', version: 1, role: 'phone', room: 'AAAA' })).code,
    ).toBe('forbidden')
  }
  await expect(Client.phone(hub)).rejects.toThrow('rate-limited')
  expect((await Client.resume(hub, phones[0].token)).players).toHaveLength(1)
  await clock.advance(60_000, sync)
  expect((await Client.phone(hub, 'Cy')).players).toHaveLength(1)
})

test("the host's key is taken after 20 wrong codes from its address", async () => {
  const { hub } = await frozenRoom()
  const guesser = await Client.open(hub.socketUrl)
  const hello = (fields) => guesser.send({ type: 'hello', version: 1, ...fields })
  for (let guess = 0; guess < 20; guess++) await hello({ role: 'phone', room: 'AAAA' })
  expect((await hello({ role: 'host', key: 'wrong' })).reason).toBe('too-many-tries')
  expect((await Client.host(hub)).room.desk).not.toBeNull()
  expect((await putLogo(hub, png())).status).toBe(204)
})

test('a repeated reclaim is told to nobody, and counts against the limit', async () => {
  const { hub, host, phones } = await frozenRoom()
  await phones[0].close()
  const asker = await Client.phone(hub)
  await asker.must({ type: 'reclaim', name: 'Ann' })
  await host.sync()
  const stored = () => statSync(join(hub.dataDir, 'night.journal')).size
  const before = { frames: host.frames.length, stored: stored() }
  const replies = await Promise.all(
    Array.from({ length: 250 }, () => asker.send({ type: 'reclaim', name: 'Ann' })),
  )
  await host.sync()
  expect({ frames: host.frames.length - 1, stored: stored() }).toEqual(before)
  expect(replies.at(-1).code).toBe('rate-limited')
})

test('a connection has ten seconds to say hello', async () => {
  const { hub, clock } = await frozenRoom()
  const mute = await Client.open(hub.socketUrl)
  await clock.advance(9999)
  expect((await mute.sync()).reason).toBe('hello-first')
  await clock.advance(1)
  expect(await mute.until(() => mute.closed)).toBe(true)
})

test('a client that stops reading is cut off, and rejoins to a fresh view', async () => {
  const {
    hub,
    host,
    phones: [slow],
    clock,
  } = await frozenRoom(['Ann'])
  await Client.phone(hub, ...guests(19))
  slow.socket.pause()
  // Time passes only to renew the host's allowance, and the slow client still shows signs of life.
  for (let change = 0; host.room.players[0].online; change++) {
    expect(change).toBeLessThan(20_000)
    if (change % 100 === 0) slow.socket.pong()
    await host.must({ type: 'announce', text: String(change) })
    await clock.advance(20)
  }
  expect((await Client.resume(hub, slow.token)).room.announcement).toBe(host.room.announcement)
})

test('rubbish on the port, in either scheme, harms nobody', async () => {
  const { hub, host } = await frozenRoom()
  for (const bytes of [
    '\x16\x03\x01\x00\x02??',
    '\x00\xff\r\n\r\n',
    'GET /ws HTTP/1.1\r\nUpgrade: websocket\r\n\r\n',
    '',
  ]) {
    const socket = connect(hub.port, '127.0.0.1').on('error', () => {})
    onTestFinished(() => void socket.destroy())
    await new Promise((resolve) => socket.end(bytes, 'latin1').resume().on('close', resolve))
  }
  expect((await host.sync()).type).toBe('ok')
  expect(hub.warnings).toEqual([])
})

test('the host key is taken only from loopback or over TLS', () => {
  const { engine, night } = startNight()
  const hello = { role: 'host' as const, key: night.settings.value.hostKey }
  const from = (address, secure): any =>
    greet(
      engine,
      createGuessLimit(() => 0),
      { address, secure, via: '' },
      hello,
    )
  const refusals = [from('192.168.1.9', false), from('192.168.1.9', true), from('::1', false)].map(
    ({ refused }) => refused,
  )
  expect(refusals).toEqual(['needs-tls', undefined, undefined])
})
