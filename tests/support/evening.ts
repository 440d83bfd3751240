import { specOf } from '#shared/games/index'
import { seatOf } from './autoplay'
import { Client } from './client'
import { fakeClock } from './clock'
import { startTestHub } from './hub'
import { seeded } from './random'
import { bid, challenge, roll } from './rounds'

/** One die each, so that a player is out the first time that they are caught. */
export const SHORT = { game: 'liars-dice', rules: { dice: 1 } }

/** Every die shows 2, so that a test can choose who is caught. */
function allTwos(seed: number) {
  const random = seeded(seed)
  return (below: number) => (below === 6 ? 1 : random(below))
}

/** The real hub on a fake clock, with its TV and a phone for each name, driven by the protocol alone. */
export async function startEvening(names: string[] = [], options: any = {}) {
  const { clock = fakeClock(), ...flags } = options
  let starts = 0
  const open = (more = {}) => startTestHub({ clock, random: allTwos(++starts), ...flags, ...more })
  let hub = await open()
  let host = await Client.host(hub)
  const phones = new Map<string, Client>()
  const ids = new Map<string, string>()

  const id = (name: string) => ids.get(name)
  const nameOf = (player: string) => [...ids].find(([, each]) => each === player)?.[0]
  const phone = (name: string) => phones.get(name)
  const sync = async () =>
    void (await Promise.all([host, ...phones.values()].map((it) => it.sync())))

  /** On a new phone, unless it is given one or the token of an old one. */
  async function join(name: string, on?: Client | string) {
    const client =
      typeof on === 'string' ? await Client.resume(hub, on) : (on ?? (await Client.phone(hub)))
    ids.set(name, (await client.must({ type: 'join', name })).player)
    phones.set(name, client)
    await sync()
    return client
  }

  async function order(type: string, fields = {}) {
    const reply = await host.must({ type, ...fields })
    await sync()
    return reply
  }

  async function guest(name: string, type: string, fields = {}) {
    const reply = await phone(name).must({ type, player: id(name), ...fields })
    await sync()
    return reply
  }

  const wait = (time: number) => clock.advance(time, sync)

  /** One move at a table, towards `loser` being caught. Stand-ins are given time to move. */
  async function step(table: number, loser?: string) {
    const game = host.games.get(table)
    if (game.phase === 'reveal') return order('skip', { table })
    const name = nameOf(game.active)
    if (!name || game.standIns.includes(game.active)) return wait(1000)
    const seat = seatOf(phone(name).games.get(table), game.active)
    const dice = game.public.seats.reduce((sum, { dice }) => sum + dice, 0)
    const bids = specOf(game.game)
      .legalActions(seat)
      .filter(({ type }) => type === 'bid')
    const bluffed = game.public.bids.at(-1)?.count === dice || bids.length === 0
    const move = bluffed ? challenge : name === loser ? bid(dice, 6) : bids[0]
    return guest(name, 'act', { turn: game.turn, action: seat.hand ? move : roll })
  }

  /** Plays one round, in which this player is caught. */
  async function knockOut(loser: string | undefined, table = 1) {
    const { round } = host.games.get(table).public
    const goesOn = (game) => game && game.phase !== 'over' && game.public.round === round
    while (goesOn(host.games.get(table))) await step(table, loser)
  }

  /** Plays a game on to the end, with these players finishing best first. */
  async function finish(ranking: string[], table = 1) {
    for (const loser of ranking.slice(1).reverse()) await knockOut(loser, table)
  }

  async function casual(...ranking: string[]) {
    await order('start', SHORT)
    await finish(ranking)
  }

  /** The current heat, with names in place of ids. */
  const heat = () =>
    host.room.tournament.heats.at(-1).map((match) => ({
      ...match,
      players: match.players.map(nameOf),
      winner: nameOf(match.winner),
    }))

  async function checkIn(...names: string[]) {
    for (const name of names) await guest(name, 'check-in')
  }

  /** Checks a table in and plays it, with its players finishing in the order given. */
  async function playTable({ table, players }, ranking = players) {
    await checkIn(...players)
    await finish(ranking, table)
  }

  async function tournament(...ranking: string[]) {
    await order('tournament', { ...SHORT, tableSize: 8 })
    await playTable(heat()[0], ranking)
  }

  async function drop(name: string) {
    await phone(name).close()
    await host.until(() => !host.room.players.find((it) => it.id === id(name)).online)
  }

  async function reconnect(name: string) {
    phones.set(name, await Client.resume(hub, phone(name).token))
    await sync()
    return phone(name)
  }

  /** The phones that were connected come back by themselves. */
  async function restart(later = 0) {
    const connected = [...phones].filter(([, client]) => !client.closed).map(([name]) => name)
    await hub.close()
    clock.shift(later)
    hub = await open({ dataDir: hub.dataDir })
    host = await Client.host(hub)
    for (const name of connected) await reconnect(name)
  }

  async function newNight(fields = {}) {
    await host.must({ type: 'new-night', ...fields })
    await Promise.all([...phones.values()].map((it) => it.until(() => it.closed)))
    phones.clear()
    ids.clear()
  }

  const league = async (season?: string) => (await host.must({ type: 'league', season })).league

  for (const name of names) await join(name)
  return {
    get hub() {
      return hub
    },
    get host() {
      return host
    },
    ...{ clock, id, nameOf, phone, sync, join, order, guest, wait, drop, reconnect, restart },
    ...{ step, knockOut, finish, casual, heat, checkIn, playTable, tournament, newNight, league },
    player: (name: string) => host.room.players.find((it) => it.id === id(name)),
    /** Tonight's places, by name. */
    places: () =>
      Object.fromEntries(host.room.summary.standings.map(({ name, place }) => [name, place])),
    /** The season's points, by name. */
    points: async () =>
      Object.fromEntries((await league()).standings.map(({ name, points }) => [name, points])),
    hosts: () => host.room.players.filter((it) => it.host).map(({ name }) => name),
  }
}
