// npm test: sets itself up, runs every stage even after a failure, and ends with the totals.
// Name stages to run only those: npm test -- lint types
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureBrowsers } from './lib/browsers.js'
import { commandOf, giveUp, npmAside, run } from './lib/programs.js'
import { ensureBuilt, ensureInstalled } from './lib/setup.js'
import { inWords, ofCheck, ofPlaywright, ofVitest, sum, withExit } from './lib/tally.js'

async function check(script) {
  const { ok, output } = await npmAside(['run', '-s', script])
  process.stdout.write(output)
  return ofCheck(ok)
}

/** Runs a test runner, which `launch` points at a file for its JSON report. */
function counted(tallyOf, launch) {
  const folder = mkdtempSync(join(tmpdir(), 'rattlecup-report-'))
  const file = join(folder, 'report.json')
  const { args, env } = launch(file)
  const { status } = run(process.execPath, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  })
  const tally = existsSync(file) ? tallyOf(JSON.parse(readFileSync(file, 'utf8'))) : ofCheck(false)
  rmSync(folder, { recursive: true })
  return withExit(tally, status === 0)
}

const stages = {
  lint: () => check('lint'),
  types: () => check('typecheck'),
  unit: () =>
    counted(ofVitest, (file) => ({
      args: [
        commandOf('vitest'),
        'run',
        '--reporter=default',
        '--reporter=json',
        `--outputFile.json=${file}`,
      ],
    })),
  browser: () =>
    counted(ofPlaywright, (file) => ({
      args: [commandOf('@playwright/test', 'playwright'), 'test', '--reporter=list,json'],
      env: { PLAYWRIGHT_JSON_OUTPUT_FILE: file },
    })),
  packages: () => check('prove-packages'),
}

// Proving the packages needs the npm registry, so it runs only when named or with "all".
const everyday = ['lint', 'types', 'unit', 'browser']
const asked = process.argv.slice(2).flatMap((name) => (name === 'all' ? Object.keys(stages) : name))
const chosen = asked.length > 0 ? [...new Set(asked)] : everyday
const unknown = chosen.find((name) => !Object.hasOwn(stages, name))
if (unknown) giveUp(`There is no stage "${unknown}". Try ${Object.keys(stages).join(', ')} or all.`)

ensureInstalled()
ensureBuilt()
if (chosen.includes('browser')) await ensureBrowsers()

async function timed(name) {
  const startedAt = Date.now()
  const tally = await stages[name]()
  return { name, tally, seconds: Math.round((Date.now() - startedAt) / 1000) }
}

// Each of these keeps only one core busy, so they run side by side.
const together = chosen.filter((name) => ['lint', 'types', 'packages'].includes(name))
const alone = chosen.filter((name) => !together.includes(name))
const results = []
for (const names of [together, ...alone.map((name) => [name])]) {
  if (names.length > 0) console.log(`\n== ${names.join(', ')}`)
  results.push(...(await Promise.all(names.map(timed))))
}

console.log()
for (const failure of results.flatMap(({ tally }) => tally.failures ?? [])) console.log(failure)
for (const { name, tally, seconds } of results) {
  console.log(`${name.padEnd(9)}${tally.failed > 0 ? 'FAILED' : 'ok'} in ${seconds} s`)
}
const total = sum(results.map(({ tally }) => tally))
console.log(inWords(total))
process.exitCode = total.failed > 0 ? 1 : 0
