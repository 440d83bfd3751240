import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { guests, startNight } from '../support/night'

function tournament(count: number, tableSize: number, seed = 1) {
  const night = startNight(guests(count), { seed })
  night.host('tournament', { game: 'bash', tableSize })
  const view = () => night.room().tournament
  const heat = () => night.night.tournament.value.heats.at(-1)
  const entry = (id) => night.room().players.find((player) => player.id === id)?.entry
  const checkIn = (match) => match.players.forEach((id) => night.guest(id, 'check-in'))
  const finish = (match) => {
    checkIn(match)
    night.playUntil('over', match.table)
  }
  const playOn = () => {
    while (view().stage !== 'over') {
      if (view().stage === 'break') night.host('next-heat')
      else
        heat()
          .filter(({ stage }) => stage !== 'done')
          .forEach(finish)
    }
  }
  return { ...night, view, heat, entry, checkIn, finish, playOn }
}

test('any head count plays down to one champion, and everyone gets a place', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 70 }),
      fc.integer({ min: 2, max: 20 }),
      fc.nat(),
      (count, size, seed) => {
        const { playOn, view, room } = tournament(count, size, seed)
        playOn()
        const { heats, champion } = view()
        heats.forEach((heat, index) => {
          const seated = heat.flatMap((match) => match.players)
          expect(new Set(seated).size).toBe(seated.length)
          expect(heat.filter((match) => match.players.length < 2)).toEqual([])
          const due = index
            ? heats[index - 1].map((match) => match.winner)
            : room().players.map(({ id }) => id)
          expect(seated).toEqual(expect.arrayContaining(due))
        })
        expect(room().summary.standings).toHaveLength(count)
        expect(room().summary.standings.filter(({ place }) => place === 1)).toMatchObject([
          { player: champion },
        ])
      },
    ),
    {
      seed: 5,
      numRuns: 40,
      examples: [
        [2, 2, 1],
        [3, 2, 1],
        [21, 20, 1],
        [500, 8, 1],
      ],
    },
  )
})

test('runners-up fill the final, and everyone else sits on its jury', () => {
  const { heat, finish, host, view, room, checkIn, step, game, guest } = tournament(12, 4)
  heat().forEach(finish)
  const places = heat().map((match) => match.places)
  host('next-heat')
  const [final] = heat()
  expect(view().final).toBe(true)
  expect(final.players.slice(0, 3)).toEqual(places.map((place) => place[0][0]))
  expect(places.map((place) => place[1][0])).toContain(final.players[3])
  checkIn(final)
  while (!game().public.claim) step()
  const jurors = room().players.filter(({ entry }) => entry === 'out')
  expect(jurors.map(({ id }) => guest(id, 'vote', { turn: game().turn, says: 'true' }))).toEqual(
    Array(8).fill(null),
  )
})

describe('starting tables', () => {
  test('each starts when its players have checked in, with the turn timer on and no guest hosting', () => {
    const { heat, checkIn, game, room, entry } = tournament(8, 4)
    checkIn(heat()[1])
    expect(heat().map(({ stage }) => stage)).toEqual(['seating', 'playing'])
    expect(heat().map(({ players }) => entry(players[0]))).toEqual(['called', 'seated'])
    expect(game(2).clock.total).toBe(30_000)
    expect(room().players.some(({ host }) => host)).toBe(false)
  })

  test('a no-show holds nobody up, and does not go on', async () => {
    const { heat, guest, clock, entry } = tournament(4, 2)
    const [present, absent] = heat()[0].players
    guest(present, 'check-in')
    await clock.advance(180_000)
    expect(heat().map(({ stage }) => stage)).toEqual(['playing', 'playing'])
    while (heat()[0].stage !== 'done') await clock.advance(5000)
    expect(heat()[0].winner).toEqual(present)
    expect(entry(absent)).toBe('out')
  })

  test('the host can start a table, and end one in favour of whoever is present', () => {
    const { heat, host, guest } = tournament(8, 4)
    const [present] = heat()[0].players
    guest(present, 'check-in')
    expect(host('start-table')).toBeNull()
    expect(host('start-table')).toBe('table-not-seating')
    expect(host('end')).toBeNull()
    expect(heat()[0].winner).toBe(present)
  })

  test.each([1, 2, 3, 4])('a table ended during a reveal still counts it (seed %i)', (seed) => {
    const { heat, checkIn, playUntil, host, view } = tournament(2, 2, seed)
    checkIn(heat()[0])
    const { losers } = playUntil('reveal').public.reveal
    host('end')
    expect(view().champion).toBe(heat()[0].players.find((id) => !losers.includes(id)))
  })

  test('the break ends by itself', async () => {
    const { heat, finish, clock, view } = tournament(8, 4)
    heat().forEach(finish)
    await clock.advance(60_000)
    expect(view()).toMatchObject({ heat: 2, stage: 'heat' })
  })
})

describe('changes of plan', () => {
  test('guests who come and go without playing are not remembered without end', () => {
    const { heat, finish, join, guest, phone, ids, room } = tournament(4, 2)
    heat().forEach(finish)
    const [beaten] = heat()[0].places[1]
    guest(beaten, 'leave')
    const device = phone()
    for (const name of guests(600).slice(4)) {
      join(name, device)
      guest(ids[name], 'leave')
    }
    const removed = room().desk.removed.map(({ id }) => id)
    expect(removed).toHaveLength(500)
    expect(removed).toEqual(expect.arrayContaining([beaten, ids['Guest 600']]))
  })

  test('latecomers are placed while the first heat is seating, at a new table if need be', () => {
    const { join, heat, checkIn, entry, ids } = tournament(4, 4)
    join('Ann')
    expect(heat().map(({ players }) => players.length)).toEqual([5])
    join('Bob')
    expect(heat()[1].players).toEqual([ids.Ann, ids.Bob])
    heat().forEach(checkIn)
    join('Cy')
    expect(entry(ids.Cy)).toBe('out')
  })

  test('a latecomer is placed even when every table has twenty', () => {
    const { join, heat, entry, ids } = tournament(20, 20)
    join('Late')
    expect(entry(ids.Late)).toBe('called')
    expect(heat().map(({ players }) => players.length)).toEqual([18, 3])
  })

  test('a player left alone by a move or a removal is found another table', () => {
    const { host, heat } = tournament(6, 2)
    host('move', { player: heat()[0].players[0], table: 2 })
    expect(heat().map(({ players }) => players.length)).toEqual([3, 3])
    for (const player of heat()[0].players.slice(1)) host('remove', { player })
    expect(heat().map(({ players }) => players.length)).toEqual([4])
  })

  test('a removed player is reinstated on their own phone, and a beaten one into the next heat', () => {
    const { host, heat, finish, entry, room } = tournament(8, 4)
    const [removed] = heat()[0].players
    host('remove', { player: removed })
    expect(room().desk.removed).toMatchObject([{ id: removed }])
    host('reinstate', { player: removed })
    expect(entry(removed)).toBe('called')
    expect(room(removed).yours).toEqual([removed])
    expect(host('reinstate', { player: removed })).toBe('still-in')
    heat().forEach(finish)
    const [beaten] = heat()[0].places.at(-1)
    host('reinstate', { player: beaten })
    host('next-heat')
    expect(heat()[0].players).toContain(beaten)
  })

  test('those who are out play friendly games at a free table, until the final', () => {
    const { heat, finish, guest, host, entry, night, room } = tournament(12, 4)
    finish(heat()[1])
    const [winner, , third, fourth] = heat()[1].places.flat()
    expect(guest(winner, 'friendly', { on: true })).toBe('still-in')
    expect(guest(third, 'start-friendly')).toBe('too-few')
    guest(fourth, 'friendly', { on: true })
    guest(third, 'start-friendly')
    expect(entry(third)).toBe('friendly')
    expect(entry(fourth)).toBe('friendly')
    expect(entry(winner)).toBe('through')
    expect(night.players.get(third).table).toBe(2)
    heat()
      .filter(({ stage }) => stage !== 'done')
      .forEach(finish)
    host('next-heat')
    expect(new Set(room().players.map(({ table }) => table))).toEqual(new Set([1]))
  })

  test('whatever the host and guests do, nobody is in two games and the tournament ends or waits for the host', async () => {
    const kinds = [
      'join',
      'remove',
      'move',
      'reinstate',
      'check-in',
      'start-table',
      'end',
      'start-friendly',
      'friendly',
      'wait',
    ]
    const happenings = fc.array(
      fc.tuple(fc.constantFrom(...kinds), fc.nat(), fc.integer({ min: 1, max: 4 })),
      { minLength: 20, maxLength: 60 },
    )
    await fc.assert(
      fc.asyncProperty(happenings, fc.integer({ min: 2, max: 4 }), async (steps, size) => {
        const { join, host, guest, night, clock, view, heat, ids, game } = tournament(10, size)
        for (const [kind, pick, table] of steps) {
          const player = Object.values(ids)[pick % Object.keys(ids).length]
          if (kind === 'join') join(`Late ${pick}`)
          else if (kind === 'wait') await clock.advance(table * 30_000)
          else if (!['check-in', 'start-friendly', 'friendly'].includes(kind))
            host(kind, { player, table })
          else if (night.players.get(player)) guest(player, kind, { on: true })

          const drawn = heat().flatMap((match) => match.players)
          expect(new Set(drawn).size).toBe(drawn.length)
          for (const match of heat().filter(({ stage }) => stage === 'seating')) {
            const awaited = view().held || night.players.get(match.players[0]).called
            if (!awaited) expect(match.players.length).toBeGreaterThan(1)
            expect(match.players.map((id) => night.players.get(id)?.table)).toEqual(
              match.players.map(() => match.table),
            )
          }
          for (const { number, leaving } of night.tables.all().filter(({ over }) => !over) as any) {
            const here = game(number).public.seats.filter(
              (seat) => seat.dice > 0 && !leaving.includes(seat.player),
            )
            expect(here.map((seat) => night.players.get(seat.player)?.table)).toEqual(
              here.map(() => number),
            )
          }
        }
        await clock.advance(3 * 60 * 60_000)
        const came = heat()[0].players.filter((id) => !night.players.get(id)?.called)
        expect(view()).toMatchObject(view().champion ? { stage: 'over' } : { held: true })
        if (view().held) expect(came.length).toBeLessThan(Math.max(2, heat()[0].players.length))
      }),
      { seed: 11, numRuns: 80 },
    )
  })
})

test('in a crowd a phone hears only of its own table', () => {
  const { heat, room } = tournament(40, 5)
  const { players } = heat()[3]
  expect(
    room(players[0])
      .players.map(({ id }) => id)
      .sort(),
  ).toEqual([...players].sort())
  expect(room(players[0]).tournament.heats).toEqual([[heat()[3]]])
})

test('the closing time can be moved and lifted after the draw, and not before', () => {
  expect(startNight().host('finish-by', { finishBy: 9000 })).toBe('no-tournament')
  const { host, view } = tournament(8, 4)
  host('finish-by', { finishBy: 9000 })
  expect(view().finishBy).toBe(9000)
  host('finish-by', { finishBy: null })
  expect(view().finishBy).toBeNull()
})
