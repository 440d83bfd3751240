import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

const CLI = fileURLToPath(new URL('../../../out/main/cli.js', import.meta.url))
const PRELOADS = ['seeded-dice.js', 'skipping-clock.js'].flatMap((file) => [
  '--import',
  new URL(file, import.meta.url).href,
])

/** The built hub, run as a user would run it but for its dice and clock, on a data folder of its own. */
export class HubProcess {
  socketUrl = ''
  joinUrl = ''
  tvUrl = ''
  room = ''
  hostKey = ''
  dataDir = ''
  private child?: ChildProcess

  constructor(private readonly flags: string[] = []) {}

  /** After `kill`, this comes back on the same port and folder. */
  async start() {
    this.dataDir ||= await mkdtemp(join(tmpdir(), 'rattlecup-'))
    const port = this.socketUrl ? new URL(this.socketUrl).port : '0'
    const address = ['--port', port, '--host', '127.0.0.1', '--advertise', 'lan.test']
    const flags = ['--headless', '--json', ...address, '--data-dir', this.dataDir, ...this.flags]
    const child = spawn(process.execPath, [...PRELOADS, CLI, ...flags], {
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    })
    this.child = child
    for await (const line of createInterface(child.stdout))
      return Object.assign(this, JSON.parse(line))
    throw new Error('The hub ended before it was ready. Has `npm run build` been run?')
  }

  /** Lets this many milliseconds pass at once. */
  async skip(milliseconds: number) {
    this.child.send(milliseconds)
    await once(this.child, 'message')
  }

  /** `kill -9`: the hub gets no chance to tidy up. */
  async kill() {
    const { child } = this
    if (!child || child.exitCode !== null || child.signalCode !== null) return
    child.kill('SIGKILL')
    await once(child, 'exit')
  }

  async dispose() {
    await this.kill()
    await rm(this.dataDir, { recursive: true, force: true })
  }
}
