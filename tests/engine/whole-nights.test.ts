import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linesOf } from '#main/engine/index'
import { fakeClock } from '../support/clock'
import { expectToReadBack, guests, startNight } from '../support/night'

const NAMES = guests(10)
const LINEUP = { game: 'liars-dice', rules: { dice: 1 } }

/** A night that can be restarted, and that notes who has really been at a table. */
function openNight(seed: number) {
  const clock = fakeClock()
  let now = startNight(NAMES.slice(0, 6), { seed, clock })
  /** Guests who checked in or moved, by event, as seen from outside the results. */
  const came = new Set<string>()

  function watch() {
    const { night, engine } = now
    engine.subscribe(() => {
      for (const table of night.tables.all().filter(({ over }) => !over)) {
        const event = night.logs.get(table.number).fixture?.event
        for (const { player } of now.game(table.number).public.seats)
          if (night.players.get(player)?.called === false) came.add(`${event} ${player}`)
      }
    })
  }

  function restart() {
    const online = [...now.night.online]
    now.engine.stop()
    const saved = JSON.parse(JSON.stringify(now.engine.snapshot()))
    for (const [collection, records] of Object.entries(saved))
      for (const record of Object.values(records)) expectToReadBack(collection, record)
    now = startNight([], { seed: (seed += 1000), saved, clock })
    watch()
    for (const device of online) connect(device)
  }

  const connect = (id: string) => void now.phone(now.night.devices.get(id).token)

  watch()
  return { clock, came, restart, connect, current: () => now }
}

type Room = ReturnType<typeof openNight>

/** Each is handed a number to choose by. A refusal is as good an outcome as any. */
function happenings({ clock, current, restart, connect }: Room, pick: number) {
  const { night, engine, host, guest, fromPhone, join, phone, game, room, step } = current()
  const any = (items) => items[pick % Math.max(1, items.length)]
  const player = any(night.players.all())
  const table = any(night.tables.all().filter(({ over }) => !over))?.number ?? 1 + (pick % 3)
  const asGuest = (type, fields = {}) => player?.device && guest(player.id, type, fields)
  const asHost = (type, fields = {}) => host(type, { player: player?.id, table, ...fields })
  const canMove = ({ phase, active, standIns, paused }) =>
    phase === 'reveal' ||
    (active && !paused && !standIns.includes(active) && night.players.get(active)?.device)
  const playOn = () => {
    for (let moves = pick % 40; moves-- && night.tables.get(table) && canMove(game(table));)
      step(table)
  }
  return {
    play: playOn,
    'play again': playOn,
    'play some more': playOn,
    'all check in': () => night.players.all().forEach(({ id }) => guest(id, 'check-in')),
    'check in': () => asGuest('check-in'),
    wait: () => clock.advance(10_000 + (pick % 8) * 30_000),
    join: () => join(any(NAMES), pick % 3 || !player?.device ? phone() : player.device),
    leave: () => asGuest('leave'),
    friendly: () => asGuest('friendly', { on: true }) || asGuest('start-friendly'),
    drop: () => player?.device && engine.setOnline(player.device, false),
    reconnect: () => player?.device && connect(player.device),
    reclaim() {
      const device = phone()
      if (player) fromPhone(device, 'reclaim', { name: player.name })
      asHost('approve', { allow: true })
    },
    'add a bot': () => host('add-bot', { level: 'rookie' }),
    remove: () => asHost('remove'),
    'remove many': () =>
      host('remove-many', {
        players: night.players
          .all()
          .map(({ id }) => id)
          .slice(pick % 9),
      }),
    reinstate: () => asHost('reinstate', { player: any([...night.departed.all(), player])?.id }),
    move: () => asHost('move', { table: 1 + (pick % 3) }),
    start: () => host('start', LINEUP),
    tournament: () => host('tournament', { ...LINEUP, tableSize: 2 + (pick % 3) }),
    party: () => pick % 2 || host('party', { minutes: 10 }),
    'end early': () =>
      pick % 4 ? host('end-event', { how: any(['final', 'crown', 'abandon']) }) : host('add-time'),
    rounds: () =>
      pick % 2 ||
      host(pick % 50 ? 'rounds' : 'rehearse', { rounds: 2, minutes: 8, stay: pick % 3 === 0 }),
    team() {
      for (const { id } of night.players
        .all()
        .slice(pick % 4)
        .slice(0, 2))
        host(pick % 5 ? 'team' : 'group', {
          player: id,
          name: pick % 7 ? `Team ${pick % 2}` : null,
        })
    },
    'play a round'() {
      for (const { id } of night.rounds.value ? night.players.all() : []) guest(id, 'check-in')
      if (host('start-round') === 'no-rounds') return
      playOn()
      for (const { number } of pick % 3 ? night.tables.all() : []) host('end', { table: number })
    },
    'change the rounds': () =>
      asHost(any(['set-rounds', 'lengthen-gap', 'correct']), {
        rounds: 1 + (pick % 4),
        minutes: 1,
        points: (pick % 9) - 4 || 1,
        reason: 'Why not',
      }),
    'start a table': () => asHost('start-table', { table: 1 + (pick % 3) }),
    'next heat': () => host('next-heat'),
    end: () => asHost('end'),
    lobby: () => host('lobby'),
    'pass host': () => asHost('pass-host', pick % 4 ? {} : { player: null }),
    'end the tournament': () => pick % 3 || host('end-tournament', { count: pick % 2 === 0 }),
    'new night'() {
      if (pick % 4) return
      const hosting = pick % 8 ? room().players.find((each) => each.host) : undefined
      if (hosting) fromPhone(night.players.get(hosting.id).device, 'new-night')
      else host('new-night')
      for (const name of NAMES.slice(0, 5)) join(name)
    },
    restart,
  }
}

const KINDS = Object.keys(happenings(openNight(1), 0))
const OF_ROUNDS = ['rounds', 'team', 'play a round', 'change the rounds']

/** Remembers each record as it was first seen, and fails if it ever reads differently. */
function unchanging() {
  const first = new Map<string, string>()
  return (records: Record<string, unknown> = {}, scope = '') => {
    for (const [key, text] of first)
      if (key.startsWith(`${scope} `))
        expect(JSON.stringify(records[key.slice(scope.length + 1)])).toBe(text)
    for (const [key, record] of Object.entries(records))
      first.set(`${scope} ${key}`, JSON.stringify(record))
  }
}

function checkPlaces({ current, came }: Room) {
  const { night, room } = current()
  const { events, standings } = room().summary
  const hasEarned = (event: string, player: string) =>
    came.has(`${event} ${player}`) ||
    night.events.get(event).corrections?.some((each) => each.player === player) ||
    night.events.get(event).champions.includes(player)
  const placed = standings.filter(({ place }) => place !== null)
  expect(placed.filter(({ player }) => !hasEarned(events.at(-1).id, player))).toEqual([])

  for (const { id, state, kind, champions } of night.events.all()) {
    const entry = night.entries.get(id)
    expect(entry?.lines.filter(({ player }) => !hasEarned(id, player)) ?? []).toEqual([])
    expect(champions.length > 0, `a ${state} event has a champion`).toBe(state === 'finished')
    if (state === 'abandoned')
      expect(entry?.lines.filter(({ place }) => place === 1) ?? []).toEqual([])
    if (kind !== 'knockout' || state !== 'finished') continue
    const guests = champions.filter(
      (player) => (night.players.get(player) ?? night.departed.get(player)).device,
    )
    if (guests.length > 0)
      expect(entry.lines.filter(({ place }) => place === 1)).toMatchObject([{ player: guests[0] }])
    if (entry) expect(linesOf(night, entry)).toHaveLength(entry.lines.length)
  }
  const { tournament } = room()
  if (tournament?.stage === 'over')
    expect(placed[0]).toMatchObject({ player: tournament.champion, place: 1 })
}

/** Nobody is in two games, totals add up, and teams are as they were fixed. */
function checkRounds({ current }: Room) {
  const { night, room, game } = current()
  const { rounds, event, players } = room()
  if (!rounds) return
  const live = night.tables.all().filter(({ over }) => !over)
  const seated = live.flatMap(({ number, leaving }: any) =>
    game(number).public.seats.flatMap(({ player }) =>
      leaving.includes(player) ? [] : [[player, number]],
    ),
  )
  expect(seated).toEqual(seated.map(([player]) => [player, night.players.get(player).table]))
  if (event.stage !== 'play' && event.stage !== 'final') expect(live).toEqual([])
  if (event.stage === 'between' && !event.final)
    expect(players.filter(({ table, standIn }) => !table && !standIn)).toEqual([])

  for (const { player, points } of event.standings) {
    const corrected = rounds.corrections.reduce(
      (sum, it) => sum + (it.player === player ? it.points : 0),
      0,
    )
    expect(points - corrected).toSatisfy((own) => own >= 0 && own <= 10 * rounds.scored + 20)
  }
  const members = rounds.teams.flatMap(({ name, members }) => members.map((id) => [id, name]))
  expect(rounds.teams.filter(({ members }) => members.length < 2 || members.length > 6)).toEqual([])
  expect(new Set(members.map(([id]) => id)).size).toBe(members.length)
  if (event.stage !== 'over')
    expect(
      members.filter(([id, name]) => (night.players.get(id) ?? { team: name }).team !== name),
    ).toEqual([])
  if (rounds.rehearsal) expect(night.entries.get(event.id)).toBeUndefined()
}

/** Rights are lent after a minute, so a room with no host is given that long. */
async function checkHost({ current, clock }: Room, withheld: boolean) {
  const hasHost = () => {
    const { venue, players } = current().room()
    const here = players.filter(({ bot, online }) => !bot && online)
    return venue || here.length === 0 || here.some(({ host }) => host)
  }
  if (withheld)
    return expect(
      current()
        .room()
        .players.filter(({ host }) => host),
    ).toEqual([])
  if (!hasHost()) await clock.advance(60_000)
  expect(hasHost()).toBe(true)
}

/** Checks after every step. Returns how far the nights got, without which they are no evidence. */
async function playNights(kinds: string[], numRuns: number) {
  const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(9999)), {
    minLength: 100,
    maxLength: 160,
  })
  const seen = { champions: 0, results: 0, abandoned: 0, parties: 0, pubs: 0, teams: 0 }
  await fc.assert(
    fc.asyncProperty(fc.nat(999), steps, async (seed, steps) => {
      const room = openNight(seed)
      const stillReads = unchanging()
      let withheldOn = null
      for (const [kind, pick] of steps) {
        const refusal = await happenings(room, pick)[kind]()
        const { night, engine } = room.current()
        const tonight = night.room.value.night
        if (kind === 'pass host' && !refusal) withheldOn = pick % 4 ? null : tonight
        await checkHost(room, withheldOn === tonight)
        const { results, entries } = engine.snapshot()
        const kept = Object.entries(results).filter(
          ([, it]) => !night.events.get(it.event).rehearsal,
        )
        stillReads(Object.fromEntries(kept), tonight)
        stillReads(entries, 'league')
        checkPlaces(room)
        checkRounds(room)
      }
      const { night, engine } = room.current()
      engine.stop()
      const knockouts = night.entries.all().filter(({ kind }) => kind === 'knockout')
      seen.champions += knockouts.filter(({ finished }) => finished).length
      seen.abandoned += knockouts.filter(({ finished }) => !finished).length
      seen.parties += night.entries.all().filter(({ kind }) => kind === 'party').length
      seen.pubs += night.entries.all().filter(({ kind }) => kind === 'rounds').length
      seen.teams += night.entries.all().filter(({ teams }) => teams?.length).length
      seen.results += night.results.size
    }),
    { seed: 10, numRuns, endOnFailure: true, unbiased: true },
  )
  return seen
}

test('through whole nights, results stand, places are earned, and the room has a host', async () => {
  const kinds = KINDS.filter((kind) => !OF_ROUNDS.includes(kind))
  expect(await playNights(kinds, 120)).toSatisfy(
    ({ champions, abandoned, results, parties }) =>
      parties > 20 && champions > 30 && abandoned > 5 && results > 200,
  )
})

test('so they do through nights of Rounds, whose totals add up and whose teams stay fixed', async () => {
  const others = KINDS.filter(
    (kind) => !['start', 'tournament', 'party', 'friendly', 'next heat'].includes(kind),
  )
  const kinds = [...others, ...OF_ROUNDS, ...OF_ROUNDS, 'join']
  expect(await playNights(kinds, 50)).toSatisfy(({ pubs, teams }) => pubs > 50 && teams > 15)
})
