import { statSync } from 'node:fs'
import { join } from 'node:path'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { megabytes, progress, verdict } from './report'
import { launchHub, type BenchHub } from './servers'

const GAMES = 1000
const SETTLED = 200

/** Two phones and two computer players play both games in turn, and then a new night begins. */
async function playNight(hub: BenchHub, games: number) {
  const phones = [await Client.phone(hub.links, 'Maya'), await Client.phone(hub.links, 'Jonas')]
  let host = await Client.host(hub.links)
  await host.must({ type: 'configure', pace: 'instant' })
  for (const level of ['rookie', 'regular']) await host.must({ type: 'add-bot', level })
  phones.forEach((phone, seed) => autoplay(phone, seed))
  const sizeOf = (file: string) => statSync(join(hub.folder, file)).size
  const mark = async () => ({
    heap: (await hub.usage()).heap,
    journal: sizeOf('night.journal'),
    results: sizeOf('results.journal'),
  })

  let early
  for (let game = 1; game <= games; game++) {
    await host.must({
      type: 'start',
      ...(game % 2 ? { game: 'liars-dice', preset: 'quick' } : { game: 'bash' }),
    })
    await host.until(() => host.game.phase === 'over')
    progress(`${games} games`, game, games)
    if (game === SETTLED) early = await mark()
    if (game % 100) continue
    // One connection would run into the limit on messages.
    await host.close()
    host = await Client.host(hub.links)
    for (const phone of phones) phone.frames.length = 0
  }
  const late = await mark()
  await hub.filingLeague(() => host.must({ type: 'new-night' }))
  await host.close()
  return { early, late, after: await mark() }
}

/** A night keeps every result, so it grows with its games. Nothing else may, and nothing may outlast it. */
export async function benchEndurance() {
  const hub = await launchHub()
  const short = await playNight(hub, SETTLED)
  const { early, late, after } = await playNight(hub, GAMES)
  await hub.stop()

  const perGame = (key: string) => ((late[key] - early[key]) / (GAMES - SETTLED) / 1000).toFixed(1)
  console.log(
    `One game keeps ${perGame('heap')} kB of heap and ${perGame('results')} kB of results.journal until the night ends`,
  )
  verdict(
    `night.journal after ${SETTLED} and ${GAMES} games: ${early.journal} and ${late.journal} bytes`,
    late.journal / early.journal,
    { most: 1.1 },
  )
  verdict(
    `Heap once a night of ${SETTLED} games, then one of ${GAMES}, has ended: ${megabytes(short.after.heap)}, ${megabytes(after.heap)}`,
    after.heap / short.after.heap,
    { most: 1.1 },
  )
}
