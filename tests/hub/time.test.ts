import { once } from 'node:events'
import { expect, test, vi } from 'vitest'
import { fakeClock } from '../support/clock'
import { startRoom } from '../support/hub'
import { openPage, until } from '../support/page'

const HOUR = 3_600_000

async function roomWithPage(names = []) {
  const clock = fakeClock()
  const room = await startRoom(names, { clock })
  const opened = await openPage(room.hub, { role: 'host', key: room.hub.hostKey })
  async function pass(milliseconds: number) {
    await clock.advance(milliseconds, room.sync)
    await vi.advanceTimersByTimeAsync(milliseconds)
  }
  return { ...room, ...opened, clock, pass }
}

test('a command is refused once its `expires` has passed, whatever the time of day', async () => {
  const clock = fakeClock()
  const { host } = await startRoom([], { clock })
  const { elapsed } = await host.must({ type: 'ping', clock: true })
  const announce = (text) => host.send({ type: 'announce', text, expires: elapsed + 1000 })
  clock.shift(HOUR)
  await clock.advance(1000)
  expect((await announce('In time')).type).toBe('ok')
  clock.shift(-2 * HOUR)
  await clock.advance(1)
  expect(await announce('Late')).toMatchObject({ code: 'stale', reason: 'expired' })
  expect(host.room.announcement).toBe('In time')
})

test.each([{ expires: 'soon' }, { clock: 1 }, { parts: 'yes' }])(
  '%j is malformed',
  async (field) => {
    const { host } = await startRoom([])
    expect((await host.send({ type: 'ping', ...field })).code).toBe('malformed')
  },
)

test('an announcement that a page has given up on never goes up', async () => {
  const { host, page, sockets, held, release, pass } = await roomWithPage()
  held.up = []
  const reply = page.send({ type: 'announce', text: 'Last orders' })
  await pass(9000)
  expect((await reply).type).toBe('error')
  release('up')
  await once(sockets[0], 'close')
  await host.sync()
  expect(host.room.announcement).toBeNull()
})

test('a command whose reply alone was lost is not reported as refused', async () => {
  const { host, page, held, pass } = await roomWithPage()
  held.down = []
  const reply = page.send({ type: 'announce', text: 'Last orders' })
  await host.until(() => host.room.announcement)
  await pass(9000)
  expect(await reply).toEqual({ type: 'error', reason: 'unconfirmed' })
})

test.each([-HOUR, HOUR])(
  "a page's countdown holds when the laptop's clock moves by %i ms",
  async (jump) => {
    const { host, page, clock } = await roomWithPage(['Ann', 'Bob', 'Cy', 'Di'])
    await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 4 })
    await page.send({ type: 'ping' })
    const left = () => page.room.value.tournament.until - page.now()
    const before = { left: left(), now: page.now() }

    clock.shift(jump)
    await host.must({ type: 'announce', text: 'The clocks have changed' })
    await until(() => page.room.value.announcement)
    expect({ left: left(), now: page.now() }).toEqual({ left: before.left, now: before.now + jump })
    expect((await page.send({ type: 'announce', text: '' })).type).toBe('ok')
  },
)
