import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'

export const SKIPPING_CLOCK = '../e2e/support/skipping-clock.js'

async function launch(entry: string, args: string[] = [], preloads: string[] = []) {
  const imports = ['probe.js', ...preloads].map((file) => new URL(file, import.meta.url).href)
  const execArgv = ['--expose-gc', ...imports.flatMap((url) => ['--import', url])]
  const child = fork(entry, args, { execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] })
  const [line] = await once(createInterface(child.stdout), 'line')
  async function ask(...question: unknown[]) {
    child.send(question)
    return (await once(child, 'message'))[0]
  }
  return {
    links: JSON.parse(line),
    /** Memory in bytes and processor time in milliseconds, after a garbage collection if asked. */
    usage: (collect = true) => ask('usage', collect),
    /** How long the work took, and the longest that the process's event loop stood still meanwhile. */
    async watch(work: () => Promise<unknown>) {
      await ask('watchStalls')
      const start = performance.now()
      await work()
      return { time: performance.now() - start, stall: await ask('longestStall') }
    },
    /** Lets this many milliseconds pass at once, if it was launched with `SKIPPING_CLOCK`. */
    async skip(milliseconds: number) {
      child.send(milliseconds)
      await once(child, 'message')
    },
    async stop() {
      child.kill()
      await once(child, 'exit')
    },
  }
}

export const launchFloor = () => launch('tests/bench/floor.js')

/** The built hub, saving to a real folder, on its second start as on any night but the first. */
export async function launchHub(seed?: (folder: string) => void, preloads: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), 'rattlecup-bench-'))
  seed?.(folder)
  const flags = ['--headless', '--json', '--port', '0', '--host', '127.0.0.1', '--data-dir', folder]
  await (await launch('out/main/cli.js', flags)).stop()
  const hub = await launch('out/main/cli.js', flags, preloads)
  const stop = () => hub.stop().then(() => rmSync(folder, { recursive: true }))

  /** Does work that changes the league, and waits until its file has been written. */
  async function filingLeague(work: () => Promise<unknown>) {
    const filedAt = () => statSync(join(folder, 'league.json')).mtimeMs
    const before = filedAt()
    await work()
    while (filedAt() === before) await sleep(2)
  }
  return { ...hub, folder, stop, filingLeague }
}

export type BenchHub = Awaited<ReturnType<typeof launchHub>>
