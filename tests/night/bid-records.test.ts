import { expect, test } from 'vitest'
import { startNight } from '../support/night'

/** Whoever opens makes this bid on sixes, and the other challenges it. Returns the bidder. */
function bidAndChallenge(night, count) {
  for (const player of Object.values(night.ids)) night.act(player, { type: 'roll' })
  const bidder = night.game().active
  night.act(bidder, { type: 'bid', count, face: 6 })
  night.act(night.game().active, { type: 'challenge' })
  return bidder
}

function startDuel() {
  const night = startNight(['Ada', 'Bo'])
  night.host('start', { game: 'liars-dice' })
  return night
}

test('a bid enters its bidder’s record only when the reveal has ended', () => {
  const night = startDuel()
  const bidder = bidAndChallenge(night, 10)
  expect(night.game().records[bidder]).toEqual({ truths: 0, bluffs: 0 })
  night.host('skip')
  expect(night.game().records[bidder]).toEqual({ truths: 0, bluffs: 1 })
})

test('the record runs on through the night’s games', () => {
  const night = startDuel()
  const liar = bidAndChallenge(night, 10)
  night.host('skip')
  night.host('end')
  night.host('start', { game: 'liars-dice' })
  const honest = bidAndChallenge(night, 1)
  night.host('skip')
  expect(night.game().records[liar].bluffs).toBe(1)
  expect(night.game().records[honest].truths).toBe(1)
})

test('in Bash a claim that was believed is in nobody’s record', () => {
  const night = startNight(['Ada', 'Bo'])
  night.host('start', { game: 'bash', preset: 'mia' })
  const opener = night.game().active
  for (const score of [31, 32]) {
    for (const action of [{ type: 'clear' }, { type: 'roll' }, { type: 'announce', score }])
      night.act(night.game().active, action)
  }
  night.act(opener, { type: 'challenge' })
  night.host('skip')
  const { [opener]: believed, ...challenged } = night.game().records
  expect(believed).toEqual({ truths: 0, bluffs: 0 })
  expect(Object.values(challenged)).toEqual([{ truths: 1, bluffs: 0 }])
})

test('there are no records while hints are off', () => {
  const night = startDuel()
  night.host('configure', { hints: false })
  expect(night.game().records).toBeNull()
})
