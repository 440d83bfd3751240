// npm test: sets itself up, runs every stage even after a failure, and ends with the totals.
// Name stages to run only those: npm test -- lint types
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureBrowsers } from './lib/browsers.js'
import { commandOf, giveUp, npmAside, runAside } from './lib/programs.js'
import { ensureBuilt, ensureInstalled } from './lib/setup.js'
import { inWords, ofCheck, ofPlaywright, ofVitest, sum, withExit } from './lib/tally.js'

const check = (script) => async (live) => ofCheck(await npmAside(['run', '-s', script], { live }))

/** A stage that runs a test runner, which `launch` points at a file for its JSON report. */
const counted = (tallyOf, launch) => async (live) => {
  const folder = mkdtempSync(join(tmpdir(), 'rattlecup-report-'))
  const file = join(folder, 'report.json')
  const { args, env } = launch(file)
  const ok = await runAside(process.execPath, args, { live, env: { ...process.env, ...env } })
  const tally = existsSync(file) ? tallyOf(JSON.parse(readFileSync(file, 'utf8'))) : ofCheck(false)
  rmSync(folder, { recursive: true })
  return withExit(tally, ok)
}

const vitest = (project) =>
  counted(ofVitest, (file) => ({
    args: [
      commandOf('vitest'),
      'run',
      `--project=${project}`,
      '--reporter=default',
      '--reporter=json',
      `--outputFile.json=${file}`,
    ],
  }))

const playwright = (project) =>
  counted(ofPlaywright, (file) => ({
    args: [
      commandOf('@playwright/test', 'playwright'),
      'test',
      `--project=${project}`,
      '--reporter=list,json',
    ],
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: file },
  }))

/** The longest comes first, and the others take turns beside it. */
const stages = {
  browser: playwright('browser'),
  types: check('typecheck'),
  lint: check('lint'),
  components: vitest('components'),
  unit: vitest('unit'),
  load: vitest('load'),
  arena: vitest('arena'),
  packaging: vitest('packaging'),
  crawl: playwright('crawl'),
  packages: check('prove-packages'),
}

const everyday = ['browser', 'types', 'lint', 'unit', 'components']
const asked = process.argv.slice(2).flatMap((name) => (name === 'all' ? Object.keys(stages) : name))
const unknown = asked.find((name) => !Object.hasOwn(stages, name))
if (unknown) giveUp(`There is no stage "${unknown}". Try ${Object.keys(stages).join(', ')} or all.`)
const chosen = Object.keys(stages).filter((it) =>
  (asked.length > 0 ? asked : everyday).includes(it),
)

ensureInstalled()
ensureBuilt()
if (chosen.includes('browser') || chosen.includes('crawl')) await ensureBrowsers()

const results = []

/** Only one stage at a time prints as it goes. */
async function work(queue, live) {
  while (queue.length > 0) {
    const name = queue.shift()
    const startedAt = Date.now()
    console.log(`== ${name}`)
    const tally = await stages[name](live)
    results.push({ name, tally, seconds: Math.round((Date.now() - startedAt) / 1000) })
  }
}

// Packing for npm may build again, which would take the pages from under the other stages.
const sideBySide = chosen.filter((name) => name !== 'packages')
await Promise.all([work(sideBySide, true), work(sideBySide, false)])
if (chosen.includes('packages')) await work(['packages'], true)

console.log()
for (const failure of results.flatMap(({ tally }) => tally.failures ?? [])) console.log(failure)
for (const { name, tally, seconds } of results) {
  console.log(`${name.padEnd(12)}${tally.failed > 0 ? 'FAILED' : 'ok'} in ${seconds} s`)
}
const total = sum(results.map(({ tally }) => tally))
console.log(inWords(total))
process.exitCode = total.failed > 0 ? 1 : 0
