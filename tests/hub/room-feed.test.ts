import { expect, test } from 'vitest'
import { createRoomFeed } from '#main/hub/room-feed'
import { fakeClock } from '../support/clock'
import { startNight } from '../support/night'

/** A feed for a room of 500, with three of its phones. */
function crowd() {
  const { night } = startNight(Array.from({ length: 500 }, (_, seat) => `Guest ${seat}`))
  const clock = fakeClock()
  const feed = createRoomFeed(night, clock, () => ({ notices: [], screens: [], slides: [] }))
  const told = []
  const [ann, bob, cy] = night.players.all().map(({ name, device }) => ({
    client: { role: 'phone', device },
    connection: { send: () => told.push(name) },
  }))
  return { clock, feed, told, ann, bob, cy }
}

test('among 500, routine news waits two seconds for a phone, unless other news comes', async () => {
  const { clock, feed, told, ann, bob, cy } = crowd()
  feed.touch([bob])
  feed.touchRoutinely([ann, bob, cy])
  feed.touch([cy])
  feed.release()
  await clock.advance(200)
  expect(told).toEqual(['Guest 1', 'Guest 2'])
  await clock.advance(1799)
  expect(told).toHaveLength(2)
  await clock.advance(1)
  expect(told).toEqual(['Guest 1', 'Guest 2', 'Guest 0'])
})
