import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { createHub } from '#ui/connection/hub'
import { fakeBrowser } from '../support/fake-browser'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms)
const table = (table: number) => ({ type: 'game', table })

async function connect(network = {}) {
  const { browser, hub } = fakeBrowser()
  Object.assign(hub, network)
  let hellos = 0
  const page = createHub(browser, {
    hello: () => ({ type: 'hello', version: 1, role: 'phone', token: `token ${++hellos}` }),
  })
  page.connect()
  await pass(50)
  const heard = (type: string) => hub.heard.filter((command) => command.type === type)
  return { browser, hub, page, heard }
}

describe('connecting', () => {
  it('uses the socket alone when that opens', async () => {
    const { hub, page } = await connect()
    await pass(60_000)
    expect(page.status.value).toBe('online')
    expect(hub.links.map((link) => link.kind)).toEqual(['socket'])
  })

  it('falls back to the stream at once when the socket fails', async () => {
    const { hub, page } = await connect({ socket: 'fails' })
    expect(page.status.value).toBe('online')
    expect(hub.link.kind).toBe('stream')
  })

  it('gives a silent socket three seconds', async () => {
    const { hub, page } = await connect({ socket: 'hangs' })
    await pass(2900)
    expect(page.status.value).toBe('connecting')
    await pass(150)
    expect(page.status.value).toBe('online')
    expect(hub.link.kind).toBe('stream')
  })

  it('posts commands one at a time, in order', async () => {
    const { hub, page, heard } = await connect({ socket: 'fails' })
    const replies = Promise.all(['a', 'b', 'c'].map((name) => page.send({ type: 'join', name })))
    await pass(100)
    expect((await replies).map((reply) => reply.type)).toEqual(['ok', 'ok', 'ok'])
    expect(heard('join').map(({ name }) => name)).toEqual(['a', 'b', 'c'])
    expect(hub.mostPostsInFlight).toBe(1)
  })

  it('opens a new stream when the hub no longer knows the old one', async () => {
    const { hub, page, heard } = await connect({ socket: 'fails' })
    hub.link.close()
    const reply = page.send({ type: 'lobby' })
    await pass(5000)
    expect(await reply).toMatchObject({ reason: 'unconfirmed' })
    expect(page.status.value).toBe('online')
    expect(heard('hello')).toHaveLength(2)
  })
})

describe('losing the hub', () => {
  it.each([
    ['fails', 'opens'],
    ['hangs', 'opens'],
    ['hangs', 'hangs'],
  ])(
    'is back within a second, after a network that %s, to a socket that %s',
    async (outage, socket) => {
      for (const length of [200, 1700, 3150, 9000, 60_400]) {
        const { hub, page } = await connect()
        Object.assign(hub, { socket: outage, stream: outage }).link.drop()
        await pass(length)
        expect(page.status.value).toBe('away')
        Object.assign(hub, { socket, stream: 'opens' })
        await pass(1000)
        expect(page.status.value).toBe('online')
        expect(hub.links.filter((link) => !link.closed)).toHaveLength(1)
      }
    },
  )

  it('says hello with the latest token', async () => {
    const { hub, heard } = await connect()
    hub.link.drop()
    await pass(200)
    expect(heard('hello').map(({ token }) => token)).toEqual(['token 1', 'token 2'])
  })

  it('refuses a move that is made while away, and never sends it later', async () => {
    const { hub, page, heard } = await connect()
    hub.link.drop()
    expect(await page.send({ type: 'lobby' })).toMatchObject({ reason: 'offline' })
    await pass(1000)
    expect(page.status.value).toBe('online')
    expect(heard('lobby')).toEqual([])
  })

  it.each([
    { when: 'it has expired', token: undefined, after: 5000 },
    { when: 'a token has replaced its connection', token: 'secret', after: 106 },
  ])('gives up on a move in flight only once $when', async ({ token, after }) => {
    const { hub, page, heard } = await connect({ token })
    const settled = vi.fn()
    hub.link.dead = true
    void page.send({ type: 'lobby' }).then(settled)
    hub.link.drop()
    await pass(after - 1)
    expect(settled).not.toHaveBeenCalled()
    await pass(1)
    expect(settled).toHaveBeenCalledWith({ type: 'error', reason: 'unconfirmed' })
    expect(heard('lobby')).toEqual([])
  })

  it('finds a dead socket by its heartbeat', async () => {
    const { hub, heard } = await connect()
    hub.link.dead = true
    await pass(8200)
    expect(heard('hello')).toHaveLength(2)
  })

  it.each(['visibilitychange', 'online', 'pageshow'])(
    'finds it within a second of %s',
    async (event) => {
      const { browser, hub, page, heard } = await connect()
      hub.link.dead = true
      ;(event === 'visibilitychange' ? browser.document : browser).dispatchEvent(new Event(event))
      await pass(1000)
      expect(page.status.value).toBe('online')
      expect(heard('hello')).toHaveLength(2)
    },
  )
})

describe('being turned away', () => {
  it('knocks again every ten seconds at a hub that is full', async () => {
    const { hub, page } = await connect({ refusal: 'hub-full' })
    hub.refusal = null
    await pass(9900)
    expect(page.refusal.value).toBe('hub-full')
    await pass(200)
    expect(page.status.value).toBe('online')
  })

  it('does not fight back when replaced, until the page asks', async () => {
    const { browser, hub, page } = await connect()
    hub.link.push({ type: 'replaced' })
    await pass(10)
    browser.dispatchEvent(new Event('online'))
    await pass(60_000)
    expect(page.status.value).toBe('replaced')
    expect(hub.links).toHaveLength(1)
    page.connect()
    await pass(50)
    expect(page.status.value).toBe('online')
  })

  it('stops at a refused hello, and says why', async () => {
    const { hub, page } = await connect({ refusal: 'locked' })
    await pass(60_000)
    expect(page.status.value).toBe('refused')
    expect(page.refusal.value).toBe('locked')
    expect(hub.links).toHaveLength(1)
  })
})

describe('the views', () => {
  it('drop a table that is cleared', async () => {
    const { hub, page } = await connect({ views: [table(1), table(2)] })
    hub.link.push({ type: 'cleared', table: 1 })
    await pass(10)
    expect([...page.games.value.keys()]).toEqual([2])
  })

  it('outlast a reconnect without a gap, less the tables that are not sent again', async () => {
    const { hub, page } = await connect({ views: [table(1), table(2)] })
    hub.views = [table(2)]
    hub.link.drop()
    for (let ms = 0; ms < 200; ms++) {
      await pass(1)
      expect(page.games.value.has(2)).toBe(true)
    }
    expect([...page.games.value.keys()]).toEqual([2])
  })

  it('name players who have left, and keep the hub’s time', async () => {
    const room = { type: 'room', players: [{ id: 'a' }], others: [{ id: 'b', name: 'Bo' }] }
    const { page } = await connect({ views: [room] })
    expect(page.player('b')?.name).toBe('Bo')
    expect(page.now() - Date.now()).toBeCloseTo(60_000, -1)
  })
})

describe('the time', () => {
  it('runs on evenly when this device’s clock is set back', async () => {
    const { page } = await connect({ views: [table(1)] })
    const game = page.games.value.get(1)
    const before = { now: page.now(), age: page.ageOf(game) }
    vi.setSystemTime(Date.now() - 3_600_000)
    await pass(1000)
    expect(page.now() - before.now).toBe(1000)
    expect(page.ageOf(game) - before.age).toBe(1000)
  })

  it('is not set back by a reading that was slow to come', async () => {
    const { hub, page } = await connect()
    const before = page.now()
    const { link } = hub
    link.push = (message) =>
      setTimeout(() => link.onmessage({ data: JSON.stringify(message) }), 4000)
    await pass(20_000)
    expect(page.now() - before).toBe(20_000)
  })
})
