import { expect, test } from 'vitest'
import { MINUTE } from '../support/party'
import { openPub } from '../support/pub'

const withEntry = (pub, wanted) =>
  pub
    .room()
    .players.filter(({ entry }) => entry === wanted)
    .map(({ id }) => id)

test('a break that has begun runs to its end, once, whatever rounds are added', async () => {
  const pub = openPub(10, { terms: { breakMinutes: 15 } })
  for (let round = 1; round <= 2; round++) pub.playRound()
  await pub.wait(5)
  pub.host('set-rounds', { rounds: 5 })
  expect([pub.event().stage, pub.minutes(pub.event().startsAt)]).toEqual(['break', 18])
  pub.playRound()
  expect(pub.event().stage).toBe('between')
})

test('dropping a round can bring the break forward', () => {
  const pub = openPub(5, { terms: { rounds: 3, breakMinutes: 10 } })
  pub.playRound()
  pub.host('set-rounds', { rounds: 2 })
  expect([pub.event().stage, pub.minutes(pub.event().startsAt)]).toEqual(['break', 13])
})

test('a round that is dropped and added again after the bell loses nobody', async () => {
  const pub = openPub(10, { terms: { rounds: 2 } })
  pub.deal()
  await pub.wait(12)
  pub.playOut(1)
  pub.host('set-rounds', { rounds: 1 })
  expect(withEntry(pub, 'called')).toEqual([])
  pub.host('set-rounds', { rounds: 2 })
  pub.playOut(2)
  expect(withEntry(pub, 'called')).toHaveLength(10)
})

test('a finish time that leaves under two rounds is refused before the first', () => {
  const pub = openPub(5)
  expect(pub.host('finish-by', { finishBy: pub.clock.now() + 20 * MINUTE })).toBe('plan-tight')
})

test('a guest who is moved just before half-time keeps a seat, and was not away', async () => {
  const pub = openPub(10)
  pub.deal()
  const [player] = pub.ring(1)
  await pub.wait(5.9)
  pub.host('move', { player, table: 2 })
  await pub.wait(1)
  pub.hand(true, 2)
  pub.host('end', { table: 2 })
  expect(pub.game(2).points[player]).toBeGreaterThan(0)
})

test('where everyone stays, a guest who was away comes back to their own table', () => {
  const pub = openPub(10, { terms: { stay: true } })
  pub.deal()
  const away = [pub.ring(2)[0], pub.ring(1)[0]]
  for (const player of away) pub.host('stand-in', { player, on: true })
  for (const table of [1, 2]) pub.host('end', { table })
  for (const player of away) pub.guest(player, 'check-in')
  expect(away.map((player) => pub.player(player).table)).toEqual([2, 1])
})

test('a guest who is reinstated has their team and group back', () => {
  const pub = openPub(5)
  const player = pub.ids['Guest 1']
  for (const type of ['team', 'group']) pub.guest(player, type, { name: 'Us' })
  pub.host('remove', { player })
  pub.host('reinstate', { player })
  expect(pub.player(player)).toMatchObject({ team: 'Us', group: 'Us' })
})

test('a correction counts for a guest who missed the round', () => {
  const pub = openPub(5)
  const player = pub.ids['Guest 1']
  pub.deal([player])
  pub.host('end')
  pub.host('correct', { player, points: 6, reason: 'Dead phone' })
  expect(pub.points()[player]).toBe(6)
})

test('the call to the final follows a reinstatement and a correction, and does not shrink', () => {
  const pub = openPub(12, { terms: { rounds: 2 } })
  pub.toFinal()
  const [leader] = withEntry(pub, 'called')
  const [last, lucky] = pub
    .event()
    .standings.map(({ player }) => player)
    .reverse()
  pub.host('correct', { player: leader, points: 20, reason: 'Clear of the rest' })
  pub.host('remove', { player: leader })
  pub.host('reinstate', { player: leader })
  pub.host('correct', { player: lucky, points: 30, reason: 'Quiz' })
  pub.host('remove', { player: last })
  pub.checkIn()
  expect(pub.ring()).toHaveLength(6)
  expect(pub.ring()).toEqual(expect.arrayContaining([leader, lucky]))
})

test('a guest who missed the last round is no reserve for the final', async () => {
  const pub = openPub(5, { terms: { rounds: 2 } })
  pub.playRound()
  const { player: gone } = pub.event().standings.at(-1)
  pub.deal([gone])
  pub.host('end')
  pub.checkIn(withEntry(pub, 'called').slice(0, 1))
  await pub.wait(2)
  expect(pub.ring()).toHaveLength(3)
  expect(pub.ring()).not.toContain(gone)
})
