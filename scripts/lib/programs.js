import { execFile, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The full path of the first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The checkout's top folder, where every program runs unless told otherwise. */
export const root = fileURLToPath(new URL('../..', import.meta.url))

/** Runs a program to its end. Its output goes to standard error, leaving standard output to the app. */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options })
}

/** Calls npm by its script where npm has named it, since on Windows `npm` itself needs a shell. */
function callNpm(launch, args, options) {
  const script = process.env.npm_execpath
  if (script?.endsWith('npm-cli.js')) return launch(process.execPath, [script, ...args], options)
  if (process.platform !== 'win32') return launch('npm', args, options)
  const line = ['npm', ...args.map((arg) => `"${arg}"`)].join(' ')
  return launch(line, [], { ...options, shell: true })
}

export const npm = (args, options) => callNpm(run, args, options)

/** Runs npm beside other work, and resolves to whether it succeeded and all that it printed. */
export const npmAside = (args) =>
  new Promise((resolve) => {
    const ended = (error, out, err) => resolve({ ok: !error, output: out + err })
    callNpm((...call) => execFile(...call, ended), args, { cwd: root, maxBuffer: Infinity })
  })

/** The script behind an installed package's command. */
export function commandOf(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return join(folder, bin[command] ?? bin)
}

export function say(line) {
  console.error(`rattlecup: ${line}`)
}

export function giveUp(line) {
  say(line)
  process.exit(1)
}
