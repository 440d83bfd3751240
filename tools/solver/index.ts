// npm run solve: regenerates resources/strategies. Name parts to make only those.

import { writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { FOLLOWED_OR_NOT } from '#main/bots/games/liars-dice/self-play'
import { chancesAfter, type SolvedStrategy } from '#main/bots/strategy-files'
import { liarsDice } from '#shared/games/liars-dice/spec'
import { report, showProgress } from '../progress'
import { seededRng } from '../seeded'
import { bashBounds, solveBash } from './bash'
import { solve, tabulate } from './cfr'
import { liarsDiceTree } from './liars-dice'
import { trainBySelfPlay } from './self-play'
import { boundsOf, type Bounds } from './tree'

const TOLERANCE = 3e-5

function save(file: string, content: string | Uint8Array): void {
  const packed = gzipSync(content, { level: 9 })
  writeFileSync(new URL(`../../resources/strategies/${file}.gz`, import.meta.url), packed)
  report(`${file}.gz: ${Math.ceil(packed.length / 1000)} kB`)
}

function saveTable(name: string, table: SolvedStrategy, { low, high }: Bounds): void {
  const pages = Object.entries(table).map(([path, page]) => `"${path}":${JSON.stringify(page)}`)
  save(`${name}.json`, `{\n${pages.join(',\n')}\n}\n`)
  report(`  value ${((low + high) / 2).toFixed(6)}, exploitability ${(high - low).toFixed(6)}`)
}

function endgame(opener: number, other: number): void {
  const tree = liarsDiceTree(opener, other, liarsDice.presets.classic)
  const table = tabulate(tree, solve(tree, TOLERANCE))
  const bounds = boundsOf(tree, (choice) => chancesAfter(table, choice.path))
  saveTable(`liars-dice-${opener}v${other}`, table, bounds)
}

const PARTS: Record<string, () => void> = {
  '1v1': () => endgame(1, 1),
  '2v1': () => endgame(2, 1),
  '1v2': () => endgame(1, 2),
  bash() {
    const table = solveBash(TOLERANCE / 10)
    saveTable('bash', table, bashBounds(table))
  },
  'self-play'() {
    const progress = (done: number) => showProgress('self-play', done)
    const training = { memory: FOLLOWED_OR_NOT, deals: 4000, rng: seededRng(1), progress }
    save('liars-dice-self-play', trainBySelfPlay(training))
  },
}

const named = process.argv.slice(2)
const known = Object.keys(PARTS)
if (named.every((name) => known.includes(name))) {
  for (const name of named.length > 0 ? named : known) PARTS[name]!()
} else {
  console.error(`The parts are ${known.join(', ')}.`)
  process.exitCode = 2
}
