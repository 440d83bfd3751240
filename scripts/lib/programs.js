import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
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

/**
 * Runs a program beside other work, and resolves to whether it succeeded. Unless it is `live`, what
 * it prints is held back until it ends.
 */
export async function runAside(program, args, { live, ...options }) {
  const child = spawn(program, args, { cwd: root, stdio: live ? 'inherit' : 'pipe', ...options })
  const printed = []
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (it) => printed.push(it))
  const [status] = await once(child, 'close')
  process.stdout.write(Buffer.concat(printed))
  return status === 0
}

export const npmAside = (args, options) => callNpm(runAside, args, options)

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
