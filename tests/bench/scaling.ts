import { Client } from '../support/client'
import { median, progress, verdict } from './report'
import { launchHub } from './servers'

const RUNS = 11

/** Everyone joins at once, a tournament is dealt, and everyone reconnects at once. */
async function crowd(count: number) {
  const hub = await launchHub()
  const host = await Client.host(hub.links)
  const allOnline = () =>
    host.until(() => host.room.players.filter(({ online }) => online).length === count)
  const empty = await hub.usage()

  async function timed(rush: () => Promise<Client[]>) {
    const before = await hub.usage(false)
    const start = performance.now()
    const phones = await rush()
    const time = performance.now() - start
    await allOnline()
    return { phones, time, cpu: (await hub.usage(false)).cpu - before.cpu }
  }

  const join = await timed(() =>
    Promise.all(
      Array.from({ length: count }, (_, seat) => Client.phone(hub.links, `Guest ${seat}`)),
    ),
  )
  await host.must({ type: 'configure', pace: 'instant' })
  await host.must({ type: 'tournament', game: 'liars-dice', tableSize: 8 })
  await Promise.all(join.phones.map((phone) => phone.close()))
  await host.until(() => host.room.players.every(({ online }) => !online))
  const back = await timed(() =>
    Promise.all(join.phones.map(({ token }) => Client.resume(hub.links, token))),
  )
  const heap = ((await hub.usage()).heap - empty.heap) / 1000
  await hub.stop()

  return {
    'Time for all to join (ms)': join.time,
    'Processor time for it (ms)': join.cpu,
    'Time for all to reconnect (ms)': back.time,
    'Processor time for that (ms)': back.cpu,
    'Heap above an empty hub (kB)': heap,
  }
}

export async function benchScaling() {
  const [few, many] = [[], []]
  for (let run = 1; run <= RUNS; run++) {
    few.push(await crowd(50))
    many.push(await crowd(500))
    progress('50 and 500 players', run, RUNS)
  }
  for (const measure of Object.keys(few[0])) {
    const [small, large] = [few, many].map((runs) => median(runs.map((run) => run[measure])))
    verdict(
      `${measure}, 50 and 500 players: ${small.toFixed(0)}, ${large.toFixed(0)}`,
      large / small,
      { most: 10 },
    )
  }
}
