import { beforeAll, onTestFinished } from 'vitest'
import { ensureBuilt } from '../../scripts/lib/setup.js'
import { startProcess } from './command'
import { tempFolder } from './hub'

beforeAll(ensureBuilt)

/** The built hub as a process of its own, which can be killed outright and started again. */
export async function startKillableHub() {
  const flags = [
    '--headless',
    '--json',
    '--port',
    '0',
    '--host',
    '127.0.0.1',
    '--data-dir',
    tempFolder(),
  ]
  const launch = () => startProcess(process.execPath, ['out/main/cli.js', ...flags])
  let child = launch()
  let complaints = ''
  onTestFinished(async () => void (await child.stop('SIGKILL')))

  const hub = {
    links: await child.links(),
    /** Settles when the hub is up. */
    ready: Promise.resolve(),
    complaints: () => complaints + child.printed.err,
    crash() {
      hub.ready = child.stop('SIGKILL').then(async ({ err }) => {
        complaints += err
        child = launch()
        hub.links = await child.links()
      })
      return hub.ready
    },
  }
  return hub
}
