import { setTimeout as sleep } from 'node:timers/promises'
import { specOf } from '#shared/games/index'
import { seatOf } from '../support/autoplay'
import { Client } from '../support/client'
import { median, megabytes, progress, quantile, verdict } from './report'
import { launchFloor, launchHub } from './servers'

const BIDS_A_ROUND = 8
/** A guard against getting worse. The gap to the floor is under a millisecond, which nobody feels. */
const SLOWEST = 1.9

/** Milliseconds from sending a message until every client has parsed the game that follows. */
export async function timeBid(sender: Client, clients: Client[], command) {
  let last = 0
  const held = clients.map((client) => {
    const before = client.game
    return client.until(() => client.game !== before && (last = performance.now()))
  })
  const start = performance.now()
  const replied = sender.must(command)
  await Promise.all([...held, replied])
  return last - start
}

/** Each bid is timed on the hub, then on the floor, which sends the very same frames. */
async function measure(tables: number, size: number, bids: number, gap: number) {
  const [hub, floor] = [await launchHub(), await launchFloor()]
  const host = await Client.host(hub.links)
  const phones: Client[] = []
  for (let seat = 0; seat < tables * size; seat++)
    phones.push(await Client.phone(hub.links, `Guest ${seat}`))
  const twins = new Map<Client, Client>()
  const names = new Map([host, ...phones].map((client, index) => [client, String(index)]))
  for (const [client, name] of names)
    twins.set(client, await Client.open(`${floor.links.socketUrl}/${name}`))
  const director = await Client.open(`${floor.links.socketUrl}/director`)
  await host.must({ type: 'configure', pace: 'instant', turnTimer: tables > 1 ? 60 : 0 })
  if (tables > 1) await host.must({ type: 'tournament', game: 'liars-dice', tableSize: size })

  const times = { hub: [], floor: [] }
  const warmUp = Math.ceil(bids / 5)
  for (let bid = -warmUp; bid < bids; bid++) {
    const table = 1 + ((bid + warmUp) % tables)
    const seated = await readyTable(host, phones, table)
    const phone = seated.find(({ player }) => player === seated[0].game.active)
    const [action] = specOf('liars-dice').legalActions(seatOf(phone.game, phone.player))
    const command = { type: 'act', player: phone.player, turn: phone.game.turn, action }
    const audience = [host, ...seated]

    await sleep(gap)
    const onHub = await timeBid(phone, audience, command)
    const twin = twins.get(phone)
    const script = audience.map((client) => [names.get(client), JSON.stringify(client.game)])
    script.push([names.get(phone), JSON.stringify({ type: 'ok', id: twin.nextId })])
    director.frames.length = 0
    director.socket.send(JSON.stringify(script))
    await director.until(() => director.frames.length)
    await sleep(gap)
    const onFloor = await timeBid(
      twin,
      audience.map((client) => twins.get(client)),
      command,
    )

    for (const client of audience) client.frames.length = twins.get(client).frames.length = 0
    if (bid < 0) continue
    times.hub.push(onHub)
    times.floor.push(onFloor)
    progress(`${tables} × ${size} players`, bid + 1, bids)
  }

  const memory = { hub: (await hub.usage()).rss, floor: (await floor.usage()).rss }
  await Promise.all([hub.stop(), floor.stop()])
  return { times, memory }
}

/** Untimed: starts a game, ends a long round and rolls the cups, so that a bid is due. */
export async function readyTable(host: Client, phones: Client[], table: number) {
  if ((host.games.get(table)?.phase ?? 'over') === 'over')
    await host.must({ type: 'start', game: 'liars-dice' })
  const game = host.games.get(table)
  const seated = phones.filter(({ player }) =>
    game.public.seats.some((seat) => seat.player === player),
  )
  const settled = async () => {
    const latest = JSON.stringify(host.games.get(table).public)
    await Promise.all(
      seated.map((phone) => phone.until(() => JSON.stringify(phone.game?.public) === latest)),
    )
  }
  await settled()

  const unrolled = game.public.seats.filter(
    ({ player, dice }) => dice && !game.public.rolled.includes(player),
  )
  const tired =
    game.public.bids.length >=
    Math.min(BIDS_A_ROUND, game.public.seats.filter(({ dice }) => dice).length * 2)
  if (!tired && unrolled.length === 0) return seated
  const phoneOf = (player) => seated.find((phone) => phone.player === player)
  if (tired) await phoneOf(game.active).act({ type: 'challenge' })
  else for (const { player } of unrolled) await phoneOf(player).act({ type: 'roll' })
  const rolled = game.public.rolled.length + unrolled.length
  await host.until(() => {
    const now = host.games.get(table)
    return tired ? now.turn === game.turn + 2 : now.public.rolled.length === rolled
  })
  return readyTable(host, phones, table)
}

function reportLatency(label: string, { hub, floor }) {
  const summary = (samples) =>
    `median ${median(samples).toFixed(3)} ms, p99 ${quantile(samples, 0.99).toFixed(2)} ms`
  verdict(
    `Bid latency, ${label}: hub ${summary(hub)}; floor ${summary(floor)}`,
    median(hub) / median(floor),
    { most: SLOWEST },
  )
}

export async function benchLatency() {
  for (const size of [8, 20])
    reportLatency(`${size} players`, (await measure(1, size, 2000, 1)).times)
}

/** A bid every 80 ms across 25 tables is one every two seconds at each, a quick human pace. */
export async function benchVenue() {
  const { times, memory } = await measure(25, 8, 750, 40)
  reportLatency('25 tables of 8', times)
  const label = `Resident memory, 25 tables of 8: hub ${megabytes(memory.hub)}; floor ${megabytes(memory.floor)}`
  verdict(label, memory.hub / memory.floor, { most: 1.5 })
}
