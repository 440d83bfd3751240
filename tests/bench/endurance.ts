import { statSync } from 'node:fs'
import { join } from 'node:path'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { megabytes, progress, verdict } from './report'
import { launchHub } from './servers'

const GAMES = 1000
const SETTLED = 200

/** Two phones and two computer players play both games in turn, all in one night. */
export async function benchEndurance() {
  const hub = await launchHub()
  const phones = [await Client.phone(hub.links, 'Maya'), await Client.phone(hub.links, 'Jonas')]
  let host = await Client.host(hub.links)
  await host.must({ type: 'configure', pace: 'instant' })
  for (const level of ['rookie', 'regular']) await host.must({ type: 'add-bot', level })
  phones.forEach((phone, seed) => autoplay(phone, seed))

  const marks = []
  for (let game = 1; game <= GAMES; game++) {
    await host.must({
      type: 'start',
      ...(game % 2 ? { game: 'liars-dice', preset: 'quick' } : { game: 'bash' }),
    })
    await host.until(() => host.game.phase === 'over')
    progress('1,000 games', game, GAMES)
    if (game === SETTLED || game === GAMES) {
      marks.push({
        ...(await hub.usage()),
        journal: statSync(join(hub.folder, 'night.journal')).size,
      })
    }
    if (game % 100) continue
    // One connection would run into the limit on messages.
    await host.close()
    host = await Client.host(hub.links)
    for (const phone of phones) phone.frames.length = 0
  }
  await hub.stop()

  const [early, late] = marks
  const span = `after ${SETTLED} and ${GAMES} games`
  verdict(
    `Heap ${span}: ${megabytes(early.heap)}, ${megabytes(late.heap)}`,
    late.heap / early.heap,
    { most: 1.1 },
  )
  verdict(
    `Journal ${span}: ${early.journal} and ${late.journal} bytes`,
    late.journal / early.journal,
    { most: 1.1 },
  )
}
