import { expect, test } from 'vitest'
import { ownView, affectedBy, roomViews, tablesOf, tableView } from '#main/engine/index'
import { guests, startNight } from '../support/night'
import { seeded } from '../support/random'

/** Compares what every phone would be told after each step with whom the step is said to affected. */
function watchForStaleViews({ engine, night }) {
  const told = new Map<string, unknown>()
  const stale = new Set<string>()

  function compare(device: string, view: object, reached: boolean) {
    for (const [field, value] of Object.entries(view)) {
      const [before, now] = [told.get(`${device} ${field}`), JSON.stringify(value)]
      if (!reached && before !== undefined && before !== now) stale.add(field)
      told.set(`${device} ${field}`, now)
    }
  }

  engine.subscribe((changes) => {
    const affected = affectedBy(night, changes)
    const around = {
      join: null,
      logo: null,
      notices: [],
      screens: [],
      until: engine.formatDue(),
    }
    const roomOf = roomViews(night, around)
    for (const { id: device } of night.devices.all()) {
      const tables = tablesOf(night, device)
      const all = affected.everyone || affected.devices.has(device)
      const among = (numbers) => all || tables.some((table) => numbers.has(table))
      const { players, others, tournament, event, rounds, ...room } = roomOf({
        role: 'phone',
        device,
      })
      const names = [...players, ...others].map(({ id, name }) => [id, name]).sort()
      // Of someone who has gone on to another table, only the name is kept up to date.
      const here = players.filter(({ table }) => table === null || tables.includes(table))
      compare(
        device,
        { ...room, ...tournament, ...event, ...rounds, names, here },
        among(affected.rosters),
      )
      const games = tables
        .flatMap((table) => night.tables.get(table) ?? [])
        .map((table) => [tableView(night, table), ownView(night, table, device)])
      compare(device, { tables: games }, among(affected.games) || affected.ballots.has(device))
    }
  })
  return stale
}

test.each([1, 2])(
  'in a crowd, a step reaches every phone whose view it changes (seed %i)',
  async (seed) => {
    const room = startNight(guests(30), { seed })
    const { night, host, guest } = room
    const stale = watchForStaleViews(room)
    const random = seeded(seed)
    const any = (items) => items[random(items.length)]
    host('tournament', { game: 'liars-dice', rules: { dice: 1 }, tableSize: 4 })

    for (let step = 0; night.tournament.value.stage !== 'over'; step++) {
      const player = any(night.players.all()).id
      const table = any(night.tables.all().filter(({ over }) => !over))?.number
      const playOn = () =>
        table && (room.game(table).standIns.length ? host('end', { table }) : room.step(table))
      await any([
        playOn,
        playOn,
        playOn,
        () => guest(player, 'check-in'),
        () => guest(player, 'check-in'),
        () => guest(player, 'friendly', { on: true }),
        () => guest(player, 'start-friendly'),
        () => host('rename', { player, name: `Name ${step}` }),
        () => host('start-table', { table: 1 + random(8) }),
        () => random(8) || host('move', { player, table: 1 + random(8) }),
        () => random(8) || host('reinstate', { player }),
        () => random(8) || night.players.size < 24 || host('remove', { player }),
        () => host('next-heat'),
      ])()
    }
    host('rename', { player: night.tournament.value.champion, name: 'Champ' })
    expect([...stale]).toEqual([])
  },
)

test('the same holds through a night of Rounds', async () => {
  const seed = 2
  const room = startNight(guests(24), { seed })
  const { night, host, guest, clock } = room
  const stale = watchForStaleViews(room)
  const random = seeded(seed)
  const any = (items) => items[random(items.length)]
  host('rounds', { rounds: 2, minutes: 8, breakMinutes: 1 })
  host('configure', { turnTimer: 0 })

  for (let step = 0; night.rounds.value.stage !== 'over'; step++) {
    const player = any(night.players.all()).id
    const table = any(night.tables.all().filter(({ over }) => !over))?.number
    const playOn = () =>
      table && (room.game(table).standIns.length ? host('end', { table }) : room.step(table))
    await any([
      ...Array(5).fill(playOn),
      ...Array(4).fill(() => guest(player, 'check-in')),
      () => guest(player, 'predict', { turn: night.tables.get(table)?.turn, says: 'true' }),
      () => guest(player, 'team', { name: `Team ${random(4)}` }),
      () => clock.advance(20_000),
      () => random(8) || room.join(`Late ${step}`),
      () => random(8) || host('move', { player, table: 1 + random(5) }),
      () => random(8) || host('correct', { player, points: 2, reason: 'Why not' }),
      () => random(8) || host('rename', { player, name: `Name ${step}` }),
      () => random(8) || night.players.size < 23 || host('remove', { player }),
      () => night.rounds.value.held && host('start-round'),
    ])()
  }
  expect([...stale]).toEqual([])
})
