import { describe, expect, test } from 'vitest'
import { nightsMeetTarget, simulateNight } from '../../tools/simulate/rounds'
import { guests, startNight } from '../support/night'
import { MINUTE } from '../support/party'
import { entries, openPub } from '../support/pub'

describe('a round', () => {
  test('calls everyone, starts on time, and shares one bell', async () => {
    const pub = openPub(13)
    expect(Object.values(pub.seating()).map(({ length }) => length)).toEqual([5, 4, 4])
    expect(entries(pub)).toEqual(['called'])
    expect(pub.room()).toMatchObject({
      tournament: null,
      venue: true,
      event: { kind: 'rounds', stage: 'between' },
    })
    pub.checkIn()
    await pub.waitUntil(179)
    expect([pub.live(), entries(pub)]).toEqual([[], ['seated']])
    await pub.waitUntil(180)
    expect(pub.live()).toEqual([1, 2, 3])
    expect([pub.minutes(pub.event().bellAt), pub.minutes(pub.event().endsAt)]).toEqual([15, 73])
    for (const type of ['start', 'party', 'rounds', 'lobby'])
      expect(pub.host(type, { game: 'bash', minutes: 12 })).toBe('game-running')
  })

  test('is drawn at the bell, and each table learns of it as it ends', async () => {
    const pub = openPub(10)
    pub.deal()
    const [first, second] = [pub.ring(1), pub.ring(2)]
    await pub.wait(12)
    pub.playOut(1)
    expect(first.map((id) => pub.player(id).entry)).toEqual(Array(5).fill('called'))
    expect(second.map(pub.player)).toMatchObject(Array(5).fill({ entry: 'seated', table: 2 }))
    expect(pub.event()).toMatchObject({ stage: 'play', standings: [] })
    pub.playOut(2)
    expect(pub.event()).toMatchObject({ stage: 'between', game: 2, lineup: { game: 'bash' } })
    expect(pub.points()).toEqual({ ...pub.game(1).points, ...pub.game(2).points })
    expect(pub.minutes(pub.event().startsAt)).toBe(15)
  })

  test('is of the one game that the host picked, and the final is Liar’s Dice', () => {
    const pub = openPub(4, { terms: { game: 'bash', rounds: 2 } })
    expect(pub.event().lineup.game).toBe('bash')
    pub.toFinal()
    pub.deal()
    expect(pub.game().game).toBe('liars-dice')
  })

  test('is followed by the break, half-way', async () => {
    const pub = openPub(5, { terms: { rounds: 3, breakMinutes: 10 } })
    pub.playRound()
    expect(pub.event().stage).toBe('between')
    pub.playRound()
    expect(pub.event().stage).toBe('break')
    await pub.wait(10)
    expect(pub.event().stage).toBe('between')
    pub.checkIn()
    await pub.wait(3)
    expect(pub.event()).toMatchObject({ stage: 'play', game: 3 })
  })

  test('keeps its tables when everyone stays, with no second check-in', () => {
    const pub = openPub(15, { terms: { stay: true } })
    const before = pub.seating()
    pub.playRound()
    expect([pub.seating(), entries(pub)]).toEqual([before, ['seated']])
    expect(pub.event().startsAt - pub.clock.now()).toBe(MINUTE)
  })

  test('has no gap or check-in at instant pace, but still a bell', async () => {
    const pub = openPub(10, { before: ({ host }) => host('configure', { pace: 'instant' }) })
    await pub.wait(0)
    expect([pub.live(), pub.minutes(pub.event().bellAt)]).toEqual([[1, 2], 12])
  })

  test('waits at the doors for a start time, and draws whoever has come by then', async () => {
    const night = startNight()
    expect(night.host('rounds')).toBe('too-few')
    expect(night.host('rounds', { startAt: night.clock.now() + 20 * 60 * MINUTE })).toBe(
      'plan-early',
    )
    expect(night.host('rounds', { startAt: night.clock.now() + 30 * MINUTE })).toBeNull()
    for (const name of guests(10)) night.join(name)
    expect(night.room().rounds.doors).toBe(true)
    await night.clock.advance(30 * MINUTE)
    expect(
      night
        .room()
        .players.map(({ table }) => table)
        .sort(),
    ).toEqual([1, 1, 1, 1, 1, 2, 2, 2, 2, 2])
  })
})

test('a start time holds through a restart', async () => {
  const startAt = startNight().clock.now() + 30 * MINUTE
  const pub = openPub(5, { terms: { startAt } }).restart(20 * MINUTE)
  await pub.wait(9.9)
  expect([pub.pub().doors, pub.minutes(pub.event().startsAt)]).toEqual([true, 33])
  await pub.wait(0.1)
  expect(entries(pub)).toEqual(['called'])
})

describe('a finish-by time', () => {
  const finishingIn = (minutes, terms = {}) => {
    const finishBy = startNight().clock.now() + minutes * MINUTE
    return openPub(5, { terms: { finishBy, ...terms } })
  }

  test('sets the length of a round, and is refused if two do not fit', () => {
    const pub = finishingIn(120, { rounds: 5, breakMinutes: 10 })
    expect([pub.minutes(pub.event().bellAt), pub.minutes(pub.event().endsAt)]).toEqual([19, 120])
    expect(() => finishingIn(34)).toThrow('plan-tight')
  })

  test('runs on through a pause, which costs the night a round', async () => {
    const pub = finishingIn(73)
    pub.deal()
    pub.host('pause', { on: true })
    await pub.wait(30)
    pub.host('pause', { on: false })
    await pub.wait(12)
    pub.playOut(1)
    expect(pub.event()).toMatchObject({ game: 2, games: 3 })
    expect(pub.minutes(pub.event().endsAt)).toBe(73)
    expect(pub.host('set-rounds', { rounds: 4 })).toBe('plan-tight')
    pub.host('finish-by', { finishBy: null })
    expect(pub.event().games).toBe(5)
  })
})

describe('a latecomer', () => {
  test('who missed the deal enters their own table at the next hand, on its lowest chips', () => {
    const pub = openPub(10)
    const [late] = pub.seating()[2]
    pub.deal([late])
    expect(pub.ring(2)).not.toContain(late)
    pub.hand(true, 2)
    pub.guest(late, 'check-in')
    expect([pub.player(late).entry, pub.ring(2).length]).toEqual(['seated', 4])
    const { caller } = pub.hand(false, 2)
    const { chips, seats } = pub.game(2).public
    expect([chips[late], Math.min(...Object.values<number>(chips))]).toEqual([-2, -2])
    expect(seats.map(({ dice }) => dice)).toEqual([4, 4, 4, 4, 4])
    expect(pub.game(2).active).toBe(caller)
    pub.host('end', { table: 2 })
    expect(pub.game(2).points[late]).toBeGreaterThan(0)
  })

  test('who is new is called to the smallest table, and two do not go to the same', () => {
    const pub = openPub(13)
    pub.deal()
    for (const name of ['Ann', 'Bob']) pub.join(name)
    expect([pub.ids.Ann, pub.ids.Bob].map(pub.player)).toMatchObject([
      { table: 2, entry: 'called' },
      { table: 3, entry: 'called' },
    ])
  })

  test('waits for the next draw after half-time, and scores nothing for the round', async () => {
    const pub = openPub(5)
    const [late] = pub.seating()[1]
    pub.deal([late])
    await pub.wait(6)
    pub.guest(late, 'check-in')
    pub.join('Ann')
    pub.hand(true)
    expect([pub.ring().length, pub.player(late).entry]).toEqual([4, 'through'])
    pub.host('end')
    expect(pub.points()[late]).toBeUndefined()
    expect(pub.seating()[1]).toEqual(expect.arrayContaining([late, pub.ids.Ann]))
  })

  test('who never came is left out of the next draw, until they check in', () => {
    const pub = openPub(10)
    const [absent] = pub.seating()[1]
    pub.deal([absent])
    for (const table of pub.live()) pub.host('end', { table })
    expect(pub.player(absent)).toMatchObject({ table: null, entry: 'out', outBecause: 'absent' })
    pub.guest(absent, 'check-in')
    expect(pub.player(absent)).toMatchObject({ table: 2, entry: 'called' })
  })

  test('who would sit alone, or is left alone, joins the smallest table', () => {
    const pub = openPub(15)
    const { 1: first, 2: second } = pub.seating()
    pub.deal([...first.slice(1), ...second.slice(2)])
    expect([pub.live(), pub.ring(2).length]).toEqual([[2, 3], 3])
    for (const id of second.slice(0, 2)) pub.guest(id, 'leave')
    pub.hand(true, 3)
    expect([pub.live(), pub.ring(3).at(-1)]).toEqual([[3], first[0]])
  })

  test('starts a table with the next to come, if nobody came in time', async () => {
    const pub = openPub(4)
    await pub.wait(4)
    expect([pub.event().stage, pub.live()]).toEqual(['play', []])
    pub.checkIn()
    pub.hand(true)
    expect(pub.ring()).toHaveLength(4)
  })
})

describe('the final', () => {
  const top = (pub, count) => pub.event().standings.slice(0, count)
  const called = (pub) =>
    pub
      .room()
      .players.filter(({ entry }) => entry === 'called')
      .map(({ id }) => id)

  test.each([
    [11, 4],
    [12, 6],
  ])('of %i players seats %i, and starts when they have checked in', (players, seats) => {
    const pub = openPub(players, { terms: { rounds: 2 } })
    pub.toFinal()
    const worst = top(pub, seats).at(-1).place
    const places = Object.fromEntries(pub.event().standings.map((it) => [it.player, it.place]))
    expect(called(pub).map((id) => places[id] <= worst)).toEqual(Array(seats).fill(true))
    pub.checkIn()
    expect([pub.event().stage, pub.ring().length, pub.live()]).toEqual(['final', seats, [1]])
    expect(pub.minutes(pub.event().bellAt)).toBe(12.5)
    expect(pub.room().players.every(({ table }) => table === 1)).toBe(true)
  })

  test('replaces a no-show after two minutes, and a leaver at once', async () => {
    const pub = openPub(12, { terms: { rounds: 2 } })
    pub.toFinal()
    const [absent, leaver] = called(pub)
    pub.guest(leaver, 'leave')
    expect(called(pub)).toHaveLength(6)
    pub.checkIn([absent])
    await pub.wait(2)
    expect(pub.ring()).toHaveLength(6)
    expect(pub.ring()).not.toContain(absent)
  })

  test('waits for the host with under two checked in, and then has five minutes at least', async () => {
    const pub = openPub(12, { terms: { rounds: 2 } })
    pub.toFinal()
    await pub.wait(30)
    expect([pub.pub().held, pub.live()]).toEqual([true, []])
    pub.host('start-round')
    expect(pub.event().bellAt - pub.clock.now()).toBe(5 * MINUTE)
  })

  test('crowns a champion, whose code only they and the desk are sent', async () => {
    const prizes = { first: 'A round', second: '', third: '', team: '', side: 'Crisps' }
    const pub = openPub(12, { terms: { rounds: 2, prizes } })
    pub.toFinal()
    pub.deal()
    const watcher = pub.room().players.find(({ entry }) => entry === 'out').id
    for (const truth of [true, false]) {
      pub.speak(truth)
      pub.guest(watcher, 'predict', { turn: pub.game().turn, says: truth ? 'true' : 'bluff' })
      pub.call()
      pub.host('skip')
    }
    const before = pub.points()
    await pub.wait(13)
    pub.playOut(1)

    const [champion] = pub.event().champions
    expect(pub.points()[champion]).toBe(before[champion] + 2 * pub.game().points[champion])
    expect(pub.points()[watcher]).toBe(before[watcher])
    const codes = (id?) =>
      pub.pub(id).wins.flatMap(({ prize, code }) => (code ? `${prize} ${code}` : []))
    expect(codes()).toEqual([...codes(champion), ...codes(watcher)])
    expect(codes().map((it) => it.slice(0, -5))).toEqual(['first', 'side'])
    pub.host('hand-over', { code: pub.pub().wins[0].code, on: true })
    expect(pub.pub(champion).wins[0].handed).toBe(true)
  })
})

describe('teams', () => {
  test('are joined by name in any case, hold six, and are fixed at the first bell', () => {
    const pub = openPub(9)
    const ids = Object.values(pub.ids)
    const join = (nth, name) => pub.guest(ids[nth], 'team', { name })
    expect(
      [0, 1, 2, 3, 4, 5, 6].map((nth) => join(nth, nth ? 'the  FIBBERS' : 'The Fibbers')),
    ).toEqual([...Array(6).fill(null), 'team-full'])
    expect([
      join(5, 'The Fibbers'),
      join(6, 'x'.repeat(25)),
      join(6, ' '),
      join(6, 'Fuckers'),
    ]).toEqual([null, 'team-long', 'name-empty', 'team-rude'])
    expect([
      join(5, null),
      pub.host('team', { player: ids[8], name: 'The Fibbers' }),
      join(7, 'Solo'),
    ]).toEqual([null, null, null])
    expect(
      pub.fromPhone(pub.night.players.get(ids[0]).device, 'team', { player: ids[1], name: null }),
    ).toBe('not-yours')

    pub.playRound()
    expect([join(6, 'Late'), pub.player(ids[7]).team]).toEqual(['teams-fixed', null])
    expect(pub.pub().teams).toMatchObject([
      { name: 'The Fibbers', members: [...ids.slice(0, 5), ids[8]] },
    ])
    pub.guest(ids[0], 'leave')
    pub.join('Guest 1')
    expect(pub.player(ids[0]).team).toBe('The Fibbers')
  })

  test('are refused on a night without them', () => {
    const pub = openPub(4, { terms: { teams: false } })
    expect(pub.guest(pub.ids['Guest 1'], 'team', { name: 'Us' })).toBe('teams-off')
  })
})

test('a phone in a crowd is sent the top three and its own line', () => {
  const pub = openPub(40)
  pub.playRound()
  const { player } = pub.event().standings.at(-1)
  const room = pub.room(player)
  expect(room.event.standings.map((it) => it.player).slice(3)).toEqual([player])
  expect(room.rounds.field).toBe(40)
  // Those of the last round and the next, at the table that they left and the one that they go to.
  expect(room.players.length).toBeLessThanOrEqual(20)
})

test('a killed hub resumes every stage with the time that it had left', async () => {
  let pub = openPub(12, { terms: { rounds: 2, breakMinutes: 5 } })
  const stages = []
  function restart() {
    const state = () => {
      const { stage, bellAt, standings } = pub.event()
      return { stage, left: bellAt && bellAt - pub.clock.now(), standings, seating: pub.seating() }
    }
    const before = state()
    pub = pub.restart(20 * MINUTE)
    expect(state()).toEqual(before)
    stages.push(before.stage)
  }
  for (let game = 1; game <= 3; game++) {
    restart()
    pub.deal()
    await pub.wait(13)
    restart()
    for (const table of pub.live()) pub.playOut(table)
  }
  restart()
  expect(stages).toEqual(['between', 'play', 'break', 'play', 'between', 'final', 'over'])
})

test('a simulated night of 24, with no-shows and latecomers, meets the targets', async () => {
  const run = await simulateNight(24, 12, 1)
  expect([nightsMeetTarget(24, [run]), nightsMeetTarget(60, [run])]).toEqual([true, false])
  expect(run.outOfPlay).toBeGreaterThan(0)
})
