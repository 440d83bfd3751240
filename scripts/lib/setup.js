// What `npm start` and `npm test` do first. It runs before anything is installed, so it uses only Node.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { giveUp, npm, root, run, say } from './programs.js'

const buildInputs = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'electron.vite.config.ts',
  'vite.pages.ts',
  'vite.browser.config.ts',
  'vite.entrance.ts',
  'vite.pocket.ts',
]
const buildOutputs = [
  'main/cli.js',
  ...['renderer', 'phone', 'desk', 'pocket'].map((page) => `${page}/index.html`),
]

const lockedPackages = (file) => JSON.parse(readFileSync(file, 'utf8')).packages
const nodeStampIn = (folder) => join(folder, 'node_modules', '.installed-with')
const thisNode = `${process.version} ${process.platform} ${process.arch}`
const stampIn = (folder) => join(folder, 'out', '.sources')

/** npm writes its own lock file into node_modules last, so a broken-off install does not count. */
export function isInstalled(folder = root) {
  const record = join(folder, 'node_modules', '.package-lock.json')
  if (![record, nodeStampIn(folder)].every(existsSync)) return false
  // npm leaves out, in silence, any native package that does not suit the Node that runs it.
  if (readFileSync(nodeStampIn(folder), 'utf8') !== thisNode) return false
  const installed = lockedPackages(record)
  return Object.entries(lockedPackages(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  )
}

export const markInstalled = (folder = root) => writeFileSync(nodeStampIn(folder), thisNode)

/** By content, not by date: a checkout or a copy changes dates. */
export function hashSources(folder = root) {
  const sources = readdirSync(join(folder, 'src'), { recursive: true }).map((n) => join('src', n))
  const hash = createHash('sha256').update(process.env.RATTLECUP_POCKET_URL ?? '')
  for (const name of [...buildInputs, ...sources.sort()]) {
    const file = join(folder, name)
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
      hash.update(name).update(readFileSync(file))
    }
  }
  return hash.digest('hex')
}

export function isBuilt(folder = root) {
  const files = [stampIn(folder), ...buildOutputs.map((name) => join(folder, 'out', name))]
  return files.every(existsSync) && readFileSync(stampIn(folder), 'utf8') === hashSources(folder)
}

export const markBuilt = (hash, folder = root) => writeFileSync(stampIn(folder), hash)
export const markUnbuilt = () => rmSync(stampIn(root), { force: true })

/** Vite's range, which `engines` in package.json repeats. */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number)
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22
}

export function ensureInstalled() {
  const { node } = process.versions
  if (!isSupportedNode(node)) {
    giveUp(`This is Node ${node}. Install Node 22.12 or later, or else 20.19 or a later 20.`)
  }
  if (isInstalled()) return
  say('Installing packages. This takes about a minute, once.')
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error']
  if (npm(['install', '--no-save', '--include=dev', '--ignore-scripts', ...quietly]).status !== 0) {
    giveUp('The packages could not be installed. The first start needs the internet.')
  }
  markInstalled()
}

export function ensureBuilt() {
  if (isBuilt()) return
  say('Building.')
  if (run(process.execPath, ['scripts/build.js']).status !== 0) giveUp('The build failed.')
}
