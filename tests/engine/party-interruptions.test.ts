import { describe, expect, test } from 'vitest'
import { guests, startNight } from '../support/night'
import { INTERLUDE, MINUTE, openParty, startParty } from '../support/party'

describe('comings and goings', () => {
  test('a latecomer watches, then joins the next game with 5 points for each that they missed', async () => {
    const { join, ids, ring, points, skipTo, night } = await startParty(3)
    skipTo(2)
    join('Late')
    expect(night.players.get(ids.Late).table).toBe(1)
    expect(ring()).not.toContain(ids.Late)
    skipTo(3)
    expect(ring()).toContain(ids.Late)
    expect(points()[ids.Late]).toBe(10)
  })

  test('a leaver keeps their points, and gets 5 a missed game only by coming back', async () => {
    const { guest, join, ids, points, skipTo } = await startParty(['Ann', 'Bob', 'Cy'])
    skipTo(2)
    guest(ids.Cy, 'leave')
    skipTo(4)
    expect(points()[ids.Cy]).toBe(6)
    join('Cy')
    skipTo(5)
    expect(points()[ids.Cy]).toBe(6 + 0 + 5 + 5)
  })

  test('a removed player has no place, until the host undoes it', async () => {
    const { host, ids, points, skipTo } = await startParty(['Ann', 'Bob', 'Cy'])
    skipTo(2)
    host('remove', { player: ids.Cy })
    expect(points()).not.toHaveProperty(ids.Cy)
    host('reinstate', { player: ids.Cy })
    expect(points()[ids.Cy]).toBe(6)
  })

  test('nobody away is dealt in, and with under two present the party waits', async () => {
    const { host, guest, ids, event, ring, clock, bell } = openParty(['Ann', 'Bob', 'Cy'])
    for (const player of [ids.Bob, ids.Cy]) host('stand-in', { player, on: true })
    await clock.advance(10 * MINUTE)
    expect(event()).toMatchObject({ stage: 'between', held: true, bellAt: null })
    expect(host('skip')).toBe('no-reveal')
    guest(ids.Bob, 'check-in')
    await clock.advance(INTERLUDE)
    expect(ring().sort()).toEqual([ids.Ann, ids.Bob].sort())
    expect(bell()).toBe(420 + 600)
  })

  test('a game that waits for a second player goes on at their move', async () => {
    const { host, game, speak } = await startParty(2)
    host('stand-in', { player: game().active, on: true })
    expect(game().paused).toBe(true)
    speak(true)
    expect(game().paused).toBe(false)
  })

  test('a 21st player watches, and the host’s phone keeps its rights', async () => {
    const { join, ids, room, ring, skipTo } = await startParty(20)
    join('Late')
    skipTo(2)
    expect([...ring(1), ...ring(2)]).not.toContain(ids.Late)
    expect(room(ids['Guest 1'])).toMatchObject({ venue: false, desk: {}, players: { length: 21 } })
    expect(room(ids.Late).players).toContainEqual(
      expect.objectContaining({ id: ids.Late, table: 1, entry: null }),
    )
  })
})

describe('the host', () => {
  test('adds 15 minutes, which the games to come share, or else the final has', async () => {
    const { host, event, bell, waitUntil, skipTo } = await startParty(8, { minutes: 30 })
    host('add-time')
    expect({ games: event().games, bell: bell() }).toEqual({ games: 7, bell: 270 })
    skipTo(7)
    await waitUntil(bell())
    expect(event().rung).toBe(true)
    host('add-time')
    expect({ rung: event().rung, bell: bell() }).toEqual({ rung: false, bell: 59 * 60 + 30 })
  })

  test('cannot add time past 4 hours', () => {
    const { host } = openParty(2, { minutes: 180 })
    const refusals = Array.from({ length: 5 }, () => host('add-time'))
    expect(refusals).toEqual([null, null, null, null, 'party-long'])
  })

  test('goes to a final of the usual length, after the hand in play', async () => {
    const { host, game, event, hand, bell } = await startParty(8)
    host('end-event', { how: 'final' })
    expect(game()).toMatchObject({ phase: 'play', lastHand: true })
    hand(true)
    expect(event()).toMatchObject({ stage: 'between', final: true, game: 2, games: 2 })
    expect(bell()).toBe(20 + 450 - 30)
    expect(host('end-event', { how: 'final' })).toBe('final-running')
  })

  test('crowns the leader after the hand in play, even from a pause', async () => {
    const { host, event, hand } = await startParty(4)
    host('pause', { on: true })
    host('end-event', { how: 'crown' })
    expect(event()).toMatchObject({ stage: 'play', champions: [] })
    const { speaker } = hand(true)
    expect(event()).toMatchObject({ stage: 'over', champions: [speaker] })
  })

  test('crowns at once if nobody is there to finish the hand, and level leaders share it', async () => {
    const { host, event, ring } = await startParty(2)
    host('stand-in', { player: ring()[0], on: true })
    host('end-event', { how: 'crown' })
    expect(event().champions).toHaveLength(2)
  })

  test.each(['abandon', 'crown'])(
    '%s before any game is scored gives no champion and no league entry',
    (how) => {
      const { host, event, night } = openParty(3)
      host('end-event', { how })
      expect(event()).toMatchObject({ stage: 'over', champions: [] })
      expect(night.entries.size).toBe(0)
    },
  )

  test('abandons it with no champion, and the games that were scored stand', async () => {
    const { host, event, hand, skipTo, points, night } = await startParty(2)
    const { speaker, caller } = hand(true)
    skipTo(2)
    hand(false)
    host('end-event', { how: 'abandon' })
    expect(event()).toMatchObject({ stage: 'over', champions: [] })
    expect(points()).toEqual({ [speaker]: 10, [caller]: 2 })
    expect(night.entries.all()).toMatchObject([{ finished: false }])
  })

  test('can start nothing else until it is over, and then anything', async () => {
    const { host, event, room } = await startParty(3)
    const fields = { game: 'bash', tableSize: 4, minutes: 30 }
    const tryAll = () => ['start', 'tournament', 'party', 'lobby'].map((type) => host(type, fields))
    expect(tryAll()).toEqual(Array(4).fill('game-running'))
    host('end')
    expect(tryAll()).toEqual(Array(4).fill('game-running'))
    host('end-event', { how: 'crown' })
    expect(host('party', fields)).toBeNull()
    expect(event()).toMatchObject({
      game: 1,
      champions: [],
      standings: Array(3).fill({ points: 0 }),
    })
    host('end-event', { how: 'abandon' })
    host('lobby')
    expect(room().event).toBeNull()
  })

  test('is refused a party of one, of 21, or during a game, and any change to none', () => {
    const party = ({ host }) => host('party', { minutes: 30 })
    expect(party(startNight(['Ann']))).toBe('too-few')
    expect(party(startNight(guests(21)))).toBe('table-full')
    const playing = startNight(guests(2))
    playing.host('start', { game: 'bash' })
    expect(party(playing)).toBe('game-running')
    expect([playing.host('add-time'), playing.host('end-event', { how: 'crown' })]).toEqual([
      'no-party',
      'no-party',
    ])
  })
})

describe('a killed hub', () => {
  test.each([
    { stage: 'between', at: 10 },
    { stage: 'play', at: 200 },
    { stage: 'play', at: 430 },
  ])(
    'resumes $stage at $at s, and the hour that it was down does not count',
    async ({ stage, at }) => {
      const before = openParty(8)
      await before.waitUntil(at)
      const { rung } = before.event()
      const after = before.restart(60 * MINUTE)
      expect(after.event()).toMatchObject({ stage, rung, game: 1 })
      expect(after.bell()).toBe(420 + 3600)
      await after.waitUntil(Math.max(at, 420) + 3600)
      expect(after.event()).toMatchObject({ stage: 'play', rung: true })
    },
  )

  test('keeps the chips, a sealed prediction and the reveal, and later the podium', async () => {
    const before = await startParty(3)
    before.hand(true)
    before.speak(false)
    for (const player of before.ring())
      before.guest(player, 'predict', { turn: before.game().turn, says: 'bluff' })
    const after = before.restart(MINUTE)
    after.call()
    const revealed = after.game()
    expect(Object.values(revealed.predictions)).toEqual(['bluff'])

    const again = after.restart(MINUTE)
    expect(again.game()).toEqual(revealed)
    again.host('end-event', { how: 'crown' })
    again.host('skip')
    const podium = again.event()
    expect(podium.finale.moments).toHaveLength(2)
    expect(again.restart(MINUTE).event()).toEqual(podium)
  })
})
