import { expect, test } from 'vitest'
import { fakeClock } from '../support/clock'
import { startRoom } from '../support/hub'
import { seeded } from '../support/random'

test("a fault in a computer player's move is reported, and the move is tried again", async () => {
  const clock = fakeClock()
  const dice = seeded(1)
  let broken = false
  const random = (below) => {
    if (broken) throw new Error('No dice')
    return dice(below)
  }
  const { hub, host, sync } = await startRoom([], { clock, random })
  for (const level of ['rookie', 'regular']) await host.must({ type: 'add-bot', level })
  await host.must({ type: 'start', game: 'liars-dice' })

  broken = true
  await clock.advance(3000, sync)
  expect(hub.warnings).toEqual(['Something went wrong, and play goes on: Error: No dice'])
  expect(host.game.public.rolled).toEqual([])

  broken = false
  await clock.advance(10_000, sync)
  expect(host.game.public.rolled).toHaveLength(2)
})
