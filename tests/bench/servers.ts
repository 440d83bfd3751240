import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

async function launch(entry: string, args: string[] = []) {
  const execArgv = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href]
  const child = fork(entry, args, { execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] })
  const [line] = await once(createInterface(child.stdout), 'line')
  return {
    links: JSON.parse(line),
    /** Memory in bytes and processor time in milliseconds, after a garbage collection if asked. */
    async usage(collect = true) {
      child.send(collect)
      return (await once(child, 'message'))[0]
    },
    async stop() {
      child.kill()
      await once(child, 'exit')
    },
  }
}

export const launchFloor = () => launch('tests/bench/floor.js')

/** The built hub, saving to a real folder, on its second start as on any night but the first. */
export async function launchHub() {
  const folder = mkdtempSync(join(tmpdir(), 'rattlecup-bench-'))
  const flags = ['--headless', '--json', '--port', '0', '--host', '127.0.0.1', '--data-dir', folder]
  await (await launch('out/main/cli.js', flags)).stop()
  const hub = await launch('out/main/cli.js', flags)
  const stop = () => hub.stop().then(() => rmSync(folder, { recursive: true }))
  return { ...hub, folder, stop }
}
