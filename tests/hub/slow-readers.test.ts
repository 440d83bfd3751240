import { describe, expect, test, vi } from 'vitest'
import { writeBigLeague } from '../support/big-league'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom, tempFolder } from '../support/hub'
import { openPage, until } from '../support/page'
import { openStream } from '../support/web'

const EXPORT = { type: 'export', sheet: 'results' } as const

/** Its export is 4 MB. */
async function roomWithLeague() {
  const [clock, dataDir] = [fakeClock(), tempFolder()]
  writeBigLeague(dataDir, { nights: 240, people: 500, guests: 450 })
  const room = await startRoom([], { clock, dataDir })
  const { csv } = await room.host.must(EXPORT)
  expect(csv.length).toBeGreaterThan(4e6)
  return { ...room, clock, csv }
}

const TRANSPORTS = {
  async 'a socket'(hub) {
    const client = await Client.host(hub)
    return { client, wire: client.socket._socket }
  },
  async 'an event stream'(hub) {
    const client = await openStream(hub)
    await client.greet({ role: 'host', key: hub.hostKey })
    return { client, wire: client.response }
  },
}

describe.each(Object.keys(TRANSPORTS))('a host on %s', (transport) => {
  /** Three exports are more than the system's own buffers take. */
  async function askAndPause() {
    const room = await roomWithLeague()
    const { client, wire } = await TRANSPORTS[transport](room.hub)
    wire.pause()
    const replies = Promise.all([1, 2, 3].map(() => client.send(EXPORT)))
    for (let other = 0; other < 2; other++) await room.host.must(EXPORT)
    return { ...room, client, wire, replies }
  }

  test('who reads slowly gets each export whole, and then what happened meanwhile', async () => {
    const { host, clock, sync, csv, client, wire, replies } = await askAndPause()
    await host.must({ type: 'announce', text: 'Last orders' })
    let gulp = 0
    wire.prependListener('data', ({ length }) => (gulp -= length) > 0 || wire.pause())
    const done = () => client.closed || client.room.announcement
    while (!done()) {
      await clock.advance(5000, sync)
      gulp = 500_000
      wire.resume()
      await until(() => gulp <= 0 || done())
    }
    wire.removeListener('data', wire.listeners('data')[0]).resume()
    expect(clock.elapsed()).toBeGreaterThan(100_000)
    expect((await replies).map((reply) => reply.csv === csv)).toEqual([true, true, true])
    expect(client.room.announcement).toBe('Last orders')
  })

  test('who has stopped reading is cut off, even while sending', async () => {
    const { clock, sync, client, wire, replies } = await askAndPause()
    for (let sweep = 0; sweep < 16; sweep++) {
      void client.sync()
      await clock.advance(5000, sync)
    }
    wire.resume()
    expect((await replies).at(-1).code).toBe('closed')
  })
})

test("a page's heartbeat waits for an export that takes minutes to come", async () => {
  const { hub, csv } = await roomWithLeague()
  const { page, held, sockets } = await openPage(hub, { role: 'host', key: hub.hostKey })
  const sizes: number[] = []
  sockets[0].on('message', (data: Buffer) => sizes.push(data.length))
  held.down = []
  let reply
  void page.send(EXPORT).then((answer) => (reply = answer))
  await until(() => sizes.reduce((sum, size) => sum + size, 0) > csv.length)
  while (!reply) {
    await until(() => held.down.length > 0)
    // 20 kB a second.
    await vi.advanceTimersByTimeAsync(sizes.shift() / 20)
    held.down.shift()()
    await Promise.resolve()
  }
  expect(reply.csv === csv).toBe(true)
  expect(page.status.value).toBe('online')
})
