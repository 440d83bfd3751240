import { EventEmitter } from 'node:events'
import { vi } from 'vitest'
import { runDesktop } from '#main/desktop/desktop'
import { standInElectron } from './stand-in.js'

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
  const electron = standInElectron(given)
  const close = given.close ?? vi.fn(async () => {})
  const startApp = given.startApp ?? vi.fn(async () => ({ links, close }))
  const terminal = { say: vi.fn(), warn: vi.fn() }
  const process = Object.assign(new EventEmitter(), { platform, env })
  await runDesktop(electron, { args, root: '/opt/app.asar/', startApp, terminal, process })

  const { app, seen } = electron
  const menuItem = (name) => seen.menu.find(({ label, role }) => (label ?? role) === name)
  return { app, seen, window: seen.windows[0], menuItem, startApp, close, terminal, process }
}
