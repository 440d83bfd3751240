import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { App } from '../app'
import { WARNING_PREFIX } from './terminal'

/** The desktop app's exit code when it has said why it cannot run. A browser would do no better. */
export const EXPLAINED_FAILURE = 78

const SETTLING_MS = 10_000

export interface ElectronRun {
  readonly binary: string
  readonly args: readonly string[]
  readonly stop: AbortSignal
  onReady(links: App['links']): void
  onWarning(line: string): void
}

export type Ending = 'closed' | 'explained' | 'never-opened' | 'crashed'

export function endingOf(code: number | null, ready: boolean, lastedMs: number): Ending {
  if (code === EXPLAINED_FAILURE) return 'explained'
  const settled = lastedMs >= SETTLING_MS
  if (code === 0) return ready || settled ? 'closed' : 'never-opened'
  return ready && settled ? 'crashed' : 'never-opened'
}

/** Runs the desktop app to its end, passing on its own lines and none of Chromium's. */
export function runElectron(run: ElectronRun): Promise<Ending> {
  const startedAt = Date.now()
  let ready = false
  const electron = spawn(run.binary, [...run.args, '--json'], {
    stdio: ['ignore', 'pipe', 'pipe'],
    // Editors built on Electron set this in their terminals, and it would open no window.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  run.stop.addEventListener('abort', () => electron.kill())

  createInterface(electron.stdout).on('line', (line) => {
    if (!line.startsWith('{"')) return
    ready = true
    run.onReady(JSON.parse(line))
  })
  createInterface(electron.stderr).on('line', (line) => {
    if (line.startsWith(WARNING_PREFIX)) run.onWarning(line.slice(WARNING_PREFIX.length))
  })

  return new Promise((resolve) => {
    electron.on('error', () => resolve('never-opened'))
    const finish = (code: number | null): void =>
      resolve(endingOf(code, ready, Date.now() - startedAt))
    electron.on('close', finish)
    // A browser that it opened may hold its pipes, so its last lines get only a moment.
    electron.on('exit', (code) => setTimeout(finish, 1000, code))
  })
}
