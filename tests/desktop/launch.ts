import { EventEmitter } from 'node:events'
import { vi } from 'vitest'
import { runDesktop } from '#main/desktop/desktop'
import { root } from '../../scripts/lib/programs.js'
import { laptop, standInElectron } from './stand-in.js'

export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']
export const origin = 'http://127.0.0.1:7777'
export const links = {
  socketUrl: 'ws://127.0.0.1:7777/ws',
  joinUrl: 'http://192.168.1.20:7777/?room=KMPT',
  tvUrl: `${origin}/tv#key=secret`,
  room: 'KMPT',
  hostKey: 'secret',
}

/** Starts the desktop shell over stand-ins for Electron and the hub. */
export async function launch({ args = [], platform = 'linux', env = {}, ...given }: any = {}) {
  const displays = [...(given.displays ?? [laptop])]
  const electron = standInElectron({ ...given, displays })
  const close = given.close ?? vi.fn(async () => {})
  const log = { file: '/data/logs/rattlecup.log', note: vi.fn(), error: vi.fn() }
  let setLanguage
  const hub = {
    ...{ links, log, close, dataFolder: '/data' },
    isMidGame: () => given.midGame ?? false,
    watchLanguage: (tell) => (setLanguage = tell)(given.language ?? null),
  }
  const startApp = given.startApp ?? vi.fn(async () => hub)
  const terminal = { say: vi.fn(), warn: vi.fn() }
  const process = Object.assign(new EventEmitter(), { platform, env })
  // As in Electron: a library listens before Electron takes the signals for Quit, and Node gets one
  // back only when it gains a first listener.
  for (const signal of SIGNALS) process.on(signal, () => {})
  const takenBack = new Set()
  process.on('newListener', (name) => process.listenerCount(name) === 0 && takenBack.add(name))
  await runDesktop(electron, { args, root, startApp, terminal, process })

  const { app, seen, screen } = electron
  return {
    ...{ app, seen, startApp, close, terminal, process, log, setLanguage },
    window: seen.windows[0],
    menuItem: (name) => seen.menu.find(({ label, role }) => label === name || role === name),
    kill: (signal) => (takenBack.has(signal) ? process.emit(signal) : app.quit()),
    plugIn(display) {
      displays.push(display)
      screen.emit('display-added', {}, display)
    },
    unplug(display) {
      displays.splice(displays.indexOf(display), 1)
      screen.emit('display-removed', {}, display)
    },
  }
}

/** Lets the stand-in finish what it has begun, which takes it a turn for each step. */
export async function settle() {
  for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate)
}
