import { autoplay } from '../support/autoplay'
import { writeBigLeague } from '../support/big-league'
import { Client } from '../support/client'
import { median, progress, verdict } from './report'
import { launchHub } from './servers'

const RUNS = 5
const GUESTS = 200
const SMALL = { nights: 50, people: 2000, guests: GUESTS }
const LARGE = { nights: 500, people: 20_000, guests: GUESTS }
const LONGEST_STALL = 100
/** Ten times the size, and sorting it costs a little more than that. */
const GROWTH = 15

/** Each kind of league work, on a hub of its own. A change is timed until the league's file has it. */
async function measure(size: typeof SMALL) {
  const hub = await launchHub((folder) => writeBigLeague(folder, size))
  const host = await Client.host(hub.links)
  await host.must({ type: 'configure', pace: 'instant' })
  const change = (command) => () => hub.filingLeague(() => host.must(command))
  const runs: Record<string, { time: number; stall: number }[]> = {}

  async function time(name: string, work: () => Promise<unknown>) {
    host.frames.length = 0
    ;(runs[name] ??= []).push(await hub.watch(work))
  }

  for (let run = 1; run <= RUNS; run++) {
    // Two whom the league knows play a final, which is timed from its first move.
    const phone = await Client.phone(hub.links, `Regular ${run}`, `Regular ${run + 100}`)
    await host.must({ type: 'tournament', game: 'liars-dice', preset: 'quick', tableSize: 4 })
    await time('Crowning', () =>
      hub.filingLeague(async () => {
        autoplay(phone, run)
        await host.until(() => host.room.tournament.champion)
      }),
    )
    await time('Listing', () => host.must({ type: 'league' }))
    await time('Exporting results', () => host.must({ type: 'export', sheet: 'results' }))
    // As the desk asks for it.
    await time('The same in parts', async () => {
      void host.send({ type: 'export', sheet: 'results', parts: true })
      await host.until(() => host.frames.some(({ last }) => last))
    })
    await time('Exporting standings', () => host.must({ type: 'export', sheet: 'standings' }))
    await time('Finding people', () => host.must({ type: 'find-people', text: 'regular' }))
    const [keep, merge, person] = [200, 900, 1500].map((number) => `person${number + run}`)
    await time('Merging people', change({ type: 'merge-people', keep, merge }))
    await time('Deleting a person', change({ type: 'delete-person', person }))
    await time('Deleting a night', change({ type: 'delete-night', night: `night${run}` }))
    await host.must({ type: 'new-night' })
    progress(`${size.nights} nights`, run, RUNS)
  }
  await hub.stop()
  return runs
}

/** A stall is a time in which the hub's one thread could not have taken a bid. */
export async function benchLeague() {
  const [small, large] = [await measure(SMALL), await measure(LARGE)]
  const timeOf = (runs) => median(runs.map(({ time }) => time))
  const stallOf = (runs) => Math.max(...runs.map(({ stall }) => stall))
  const works = Object.keys(small)
  const growthOf = (work: string) => timeOf(large[work]) / timeOf(small[work])

  const rows = works.map((work) => [
    work,
    {
      'stall at 50 (ms)': Math.round(stallOf(small[work])),
      'stall at 500': Math.round(stallOf(large[work])),
      'time at 50': Math.round(timeOf(small[work])),
      'time at 500': Math.round(timeOf(large[work])),
      growth: +growthOf(work).toFixed(1),
    },
  ])
  console.table(Object.fromEntries(rows))
  for (const [{ nights, people }, runs] of [
    [SMALL, small],
    [LARGE, large],
  ] as const) {
    const stall = stallOf(Object.values(runs).flat())
    verdict(
      `Longest stall of play, ${nights} nights and ${people} people: ${stall.toFixed(0)} ms, against ${LONGEST_STALL}`,
      stall / LONGEST_STALL,
      { most: 1 },
    )
  }
  verdict('Steepest growth in time, for ten times the league', Math.max(...works.map(growthOf)), {
    most: GROWTH,
  })
}
