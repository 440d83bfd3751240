import { once } from 'node:events'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom } from '../support/hub'
import { openStream } from '../support/web'

async function roomWithConsole() {
  const room = await startRoom(['Ann'], { clock: fakeClock() })
  const { hub, host, phones } = room
  const ticket = (await host.must({ type: 'console-link' })).url.split('=')[1]
  const greetConsole = async (fields) =>
    (await Client.open(hub.secure.socketUrl)).greet({ role: 'console', ...fields })
  const { token } = await greetConsole({ ticket })
  await host.sync()
  await host.must({ type: 'confirm-console', console: host.room.desk.consoles[0].id })

  /** Those who are in stay in, and everyone can connect afresh. All share the crowd's address. */
  async function expectRoomForAll() {
    for (const client of [host, ...phones]) expect((await client.sync()).type).toBe('ok')
    expect((await Client.host(hub)).room.desk).not.toBeNull()
    expect((await greetConsole({ token })).room.desk).not.toBeNull()
    expect((await Client.resume(hub, phones[0].token)).players).toEqual(phones[0].players)
    const guest = await (await openStream(hub)).greet({ role: 'phone', room: hub.room })
    expect((await guest.send({ type: 'join', name: 'Bob' })).type).toBe('ok')
  }
  return { ...room, expectRoomForAll }
}

async function crowd<T>(count: number, open: () => Promise<T>) {
  const all: T[] = []
  while (all.length < count)
    all.push(
      ...(await Promise.all(Array.from({ length: Math.min(100, count - all.length) }, open))),
    )
  return all
}

async function openSocket({ port }) {
  const socket = connect(port, '127.0.0.1').on('error', () => {})
  onTestFinished(() => void socket.destroy())
  await once(socket, 'connect')
  return socket
}

const get = (path: string) => `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`

describe('the host, consoles and guests get in', () => {
  test('past 1,998 screens, of which the first 500 watch', async () => {
    const { hub, expectRoomForAll } = await roomWithConsole()
    const hello = { type: 'hello', version: 1, role: 'screen', room: hub.room }
    const replies = await crowd(1998, async () => (await Client.open(hub.socketUrl)).send(hello))
    await expectRoomForAll()
    expect(replies.map(({ reason }) => reason)).toEqual([
      ...Array(500).fill(undefined),
      ...Array(1498).fill('hub-full'),
    ])
  })

  test('past 1,600 phones with no player, of which the oldest are closed', async () => {
    const { hub, expectRoomForAll } = await roomWithConsole()
    const idle = await crowd(1600, () => Client.phone(hub))
    await expectRoomForAll()
    expect((await idle[0].sync()).code).toBe('closed')
    expect((await idle.at(-1).sync()).type).toBe('ok')
  })

  test('past 4,100 sockets that never say hello, of which the oldest are closed', async () => {
    const { hub, expectRoomForAll } = await roomWithConsole()
    const [mute] = await crowd(2000, () => Client.open(hub.socketUrl))
    await crowd(2100, () => openSocket(hub))
    await expectRoomForAll()
    expect((await mute.sync()).code).toBe('closed')
  })

  test('after five sockets have each pipelined 500 event streams', async () => {
    const { hub, expectRoomForAll } = await roomWithConsole()
    for (const socket of await crowd(5, () => openSocket(hub))) {
      socket.write(get('/events').repeat(500))
      await new Promise((resolve) => socket.once('data', resolve).once('close', resolve))
      socket.destroy()
    }
    await expectRoomForAll()
    expect(hub.warnings).toEqual([])
  })
})

test('a screen that leaves gives its place back', async () => {
  const { hub, host } = await startRoom([])
  const [first] = await crowd(500, () => Client.screen(hub))
  await expect(Client.screen(hub)).rejects.toThrow('hub-full')
  await first.close()
  await host.sync()
  expect((await Client.screen(hub)).room).not.toBeNull()
})

test('a few pipelined requests are answered in order', async () => {
  const { hub } = await startRoom([])
  const socket = await openSocket(hub)
  const last = get('/').replace('\r\n\r\n', '\r\nConnection: close\r\n\r\n')
  socket.write(get('/tv') + get('/logo') + get('/nowhere') + last)
  expect((await text(socket)).match(/<title>\w+|There is no \w+/g)).toEqual([
    '<title>tv',
    'There is no logo',
    'There is no such',
    '<title>phone',
  ])
})
