import { describe, expect, test } from 'vitest'
import { guests, startNight } from '../support/night'

const names = (room) => room.players.map((player) => player.name)
const hosts = (room) => room.players.filter((player) => player.host).map((player) => player.name)

describe('host rights', () => {
  test('go to the first phone to join, and can be passed on or taken back', () => {
    const { host, join, room, ids } = startNight()
    host('add-bot', { level: 'rookie' })
    for (const name of ['Ann', 'Bob']) join(name)
    expect(hosts(room())).toEqual(['Ann'])
    host('pass-host', { player: ids.Bob })
    expect(room(ids.Ann).desk).toBeNull()
    expect(hosts(room())).toEqual(['Bob'])
    host('pass-host', { player: null })
    expect(hosts(room())).toEqual([])
  })

  test('go to no guest in venue mode, which a new night remembers', () => {
    const { host, join, room, ids } = startNight()
    host('configure', { venue: true })
    host('new-night')
    join('Ann')
    expect(hosts(room())).toEqual([])
    expect(host('pass-host', { player: ids.Ann })).toBe('no-guest-hosts')
  })
})

describe('limits', () => {
  test('20 players a phone', () => {
    const { join, night } = startNight([guests(20)])
    expect(join('One more', night.devices.all()[0].id)).toBe('device-full')
  })

  test('20 a table and 500 a night', () => {
    const { join, host } = startNight(guests(500))
    expect(join('One more')).toBe('night-full')
    expect(host('add-bot', { level: 'shark' })).toBe('night-full')
    expect(host('start', { game: 'bash' })).toBe('table-full')
  })
})

describe('cups', () => {
  test('twenty players get twenty emblems, and computer players names of their own', () => {
    const { host, room } = startNight()
    for (let bots = 0; bots < 20; bots++) host('add-bot', { level: 'regular' })
    expect(new Set(room().players.map((player) => player.look.emblem)).size).toBe(20)
    expect(new Set(names(room())).size).toBe(20)
  })

  test("nobody can copy another's cup", () => {
    const { guest, room, ids } = startNight(['Ann', 'Bob'])
    const { colour, emblem } = room().players[0].look
    expect(guest(ids.Bob, 'dress', { colour })).toBeNull()
    expect(guest(ids.Bob, 'dress', { emblem })).toBe('look-taken')
  })

  test('a rude call is heard only while the host allows it', () => {
    const { guest, host, room, ids } = startNight(['Ann'])
    expect(guest(ids.Ann, 'dress', { call: 'bullshit' })).toBe('call-rude')
    host('configure', { rude: true })
    guest(ids.Ann, 'dress', { call: 'bullshit' })
    expect(room().players[0].look.call).toBe('bullshit')
    host('configure', { rude: false })
    expect(room().players[0].look.call).toBe('liar')
  })
})

describe('the ring', () => {
  const seats = (game) => game.public.seats.map((seat) => seat.player)

  test('a new order takes hold at the next round, and a rematch keeps it', () => {
    const { host, game, playUntil, ids } = startNight(['Ann', 'Bob', 'Cy'])
    const ring = [ids.Cy, ids.Bob, ids.Ann]
    host('start', { game: 'liars-dice', preset: 'quick' })
    expect(host('reorder', { players: [ids.Cy, ids.Cy, ids.Ann] })).toBe('not-the-ring')
    host('reorder', { players: ring })
    expect(seats(playUntil('reveal'))).toEqual([ids.Ann, ids.Bob, ids.Cy])
    expect(seats(playUntil('play'))).toEqual(ring)
    playUntil('over')
    host('start', { game: 'bash' })
    expect(seats(game())).toEqual(ring)
  })

  test('anticlockwise play lists the seats the other way round', () => {
    const { host, game, ids } = startNight(['Ann', 'Bob', 'Cy'])
    host('start', { game: 'bash', rules: { direction: 'anticlockwise' } })
    expect(seats(game())).toEqual([ids.Cy, ids.Bob, ids.Ann])
  })

  test('tapping in turn arranges it, with computer players last', () => {
    const { host, guest, room, join, ids } = startNight(['Ann', 'Bob'])
    host('add-bot', { level: 'rookie' })
    join('Cy')
    expect(guest(ids.Bob, 'tap')).toBe('not-seating')
    host('seating', { on: true })
    for (const name of ['Cy', 'Cy', 'Ann', 'Bob']) guest(ids[name], 'tap')
    expect(room().seating).toBeNull()
    expect(names(room()).slice(0, 3)).toEqual(['Cy', 'Ann', 'Bob'])
  })
})

test('renaming keeps names apart, but a player may change the case of their own', () => {
  const { host, ids } = startNight(['ann', 'Bob'])
  expect(host('rename', { player: ids.Bob, name: 'ANN' })).toBe('name-taken')
  expect(host('rename', { player: ids.ann, name: 'Ann' })).toBeNull()
})

test('a guest who leaves and comes back keeps their score', () => {
  const { host, guest, join, playUntil, room, ids } = startNight(['Ann', 'Bob'])
  host('start', { game: 'bash' })
  playUntil('over')
  const { standings } = room().summary
  const before = ids.Bob
  guest(before, 'leave')
  join('Bob')
  expect(ids.Bob).toEqual(before)
  expect(room().summary.standings.map(({ wins }) => wins)).toEqual(
    standings.map(({ wins }) => wins),
  )
})

test('sets of rules are saved by name, replaced and forgotten', () => {
  const { host, room } = startNight()
  for (const lives of [2, 4]) host('save-rules', { game: 'bash', name: 'Ours', rules: { lives } })
  expect(room().desk.savedRules).toMatchObject([{ name: 'Ours', rules: { lives: 4 } }])
  const reasons = guests(12).map((name) => host('save-rules', { game: 'bash', name }))
  expect(reasons.slice(-2)).toEqual([null, 'saved-rules-full'])
  host('forget-rules', { game: 'bash', name: 'Ours' })
  expect(room().desk.savedRules).toHaveLength(11)
})
