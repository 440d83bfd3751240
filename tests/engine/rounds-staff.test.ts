import { describe, expect, test } from 'vitest'
import { startNight } from '../support/night'
import { MINUTE } from '../support/party'
import { entries, openPub } from '../support/pub'

describe('staff', () => {
  test('lengthen a gap, up to a limit', () => {
    const pub = openPub(5)
    pub.host('lengthen-gap', { minutes: 2 })
    expect([pub.event().startsAt, pub.event().endsAt].map(pub.minutes)).toEqual([5, 75])
    expect(pub.host('lengthen-gap', { minutes: 59 })).toBe('gap-long')
  })

  test('drop the round that was drawn, and add it again once the final is called', () => {
    const pub = openPub(15, { terms: { rounds: 2 } })
    pub.playRound()
    pub.host('set-rounds', { rounds: 1 })
    expect([pub.event().final, Object.keys(pub.seating())]).toEqual([true, ['1']])
    pub.host('set-rounds', { rounds: 2 })
    expect([pub.event().final, Object.keys(pub.seating()), entries(pub)]).toEqual([
      false,
      ['1', '2', '3'],
      ['called'],
    ])
    pub.deal()
    expect(pub.host('set-rounds', { rounds: 1 })).toBe('round-running')
  })

  test('move a guest in a gap, and until half-time', async () => {
    const pub = openPub(10)
    const [player] = pub.seating()[1]
    expect([
      pub.host('move', { player, table: 9 }),
      pub.host('move', { player, table: 2 }),
    ]).toEqual(['no-such-table', null])
    pub.deal()
    expect(pub.ring(2)).toContain(player)
    pub.host('move', { player, table: 1 })
    pub.hand(true, 1)
    expect(pub.ring(1)).toContain(player)
    await pub.wait(6)
    expect(pub.host('move', { player, table: 2 })).toBe('move-late')
  })

  test('correct a score by a new record, which the room is shown', () => {
    const pub = openPub(5)
    pub.playRound()
    const { player, points } = pub.event().standings.at(-1)
    const results = pub.night.results.all()
    pub.host('correct', { player, points: 20, reason: '<b>Dead phone</b>' })
    pub.host('correct', { player, points: -5, reason: 'Too many' })
    expect(pub.event().standings[0]).toMatchObject({ player, points: points + 15 })
    expect(pub.pub(player).corrections).toMatchObject([
      { points: 20, reason: '<b>Dead phone</b>' },
      { points: -5 },
    ])
    expect(pub.night.results.all()).toEqual(results)
  })

  test.each([
    ['final', { stage: 'between', final: true }],
    ['crown', { stage: 'over', champions: [expect.any(String)] }],
  ])('end with “%s” after the hand in play', (how, event) => {
    const pub = openPub(4)
    pub.deal()
    pub.host('end-event', { how })
    expect(pub.event().stage).toBe('play')
    pub.hand(true)
    expect(pub.event()).toMatchObject(event)
  })

  test('remove a guest, who has no place until they are reinstated', () => {
    const pub = openPub(5)
    pub.playRound()
    const [{ player }] = pub.event().standings
    pub.host('remove', { player })
    expect(pub.points()).not.toHaveProperty(player)
    pub.host('reinstate', { player })
    expect([pub.event().standings[0].player, pub.player(player).entry]).toEqual([player, 'called'])
  })
})

test('a rehearsal plays itself in a few minutes, and leaves no trace', async () => {
  const { night, host, room, clock, ids, guest } = startNight(['Staff'])
  const before = { ...room().summary }
  host('rehearse', { rounds: 3, breakMinutes: 10 })
  expect(room().rounds.rehearsal).toBe(true)
  guest(ids.Staff, 'check-in')
  await clock.advance(7 * MINUTE)
  expect(room().event).toMatchObject({ stage: 'over', game: 4 })
  expect([room().rounds.teams.length, room().rounds.field]).toEqual([4, 25])
  host('lobby')
  expect(room()).toMatchObject({
    summary: before,
    players: [{ name: 'Staff', standIn: false }],
    others: [],
  })
  expect([night.entries.size, night.people.size, night.results.size]).toEqual([0, 0, 0])
})
