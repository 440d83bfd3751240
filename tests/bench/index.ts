import { cpus } from 'node:os'
import { ensureBuilt } from '../../scripts/lib/setup.js'
import { benchEndurance } from './endurance'
import { benchFirstLoad } from './first-load'
import { benchFrames } from './frames'
import { benchLatency, benchVenue } from './latency'
import { benchLeague } from './league'
import { benchLogo } from './logo'
import { benchFinal, benchRound } from './pub-night'
import { benchScaling } from './scaling'

/** What people feel comes first. */
const PARTS = {
  'first-load': benchFirstLoad,
  frames: benchFrames,
  league: benchLeague,
  scaling: benchScaling,
  round: benchRound,
  final: benchFinal,
  endurance: benchEndurance,
  logo: benchLogo,
  venue: benchVenue,
  latency: benchLatency,
}

const asked = process.argv.slice(2)
if (asked.some((name) => !(name in PARTS))) {
  console.error(`Name any of: ${Object.keys(PARTS).join(', ')}. With none, all of them run.`)
  process.exit(2)
}

ensureBuilt()
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name]()
