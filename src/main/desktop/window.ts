import type { BrowserWindow, WebPreferences } from 'electron'
import { confine, confineSession } from './confinement'
import { reloadOnCrash } from './crashes'
import { displayAwayFrom, likelyTv, moveToNextDisplay, windowBoundsOn } from './displays'
import type { ElectronApi } from './electron-api'

export interface TvWindow {
  load(): Promise<void>
  bringForward(): void
  moveToNextDisplay(): void
}

const WEB_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // The show goes on while the host works in another window.
  backgroundThrottling: false,
  autoplayPolicy: 'no-user-gesture-required',
  // The spelling checker would download dictionaries.
  spellcheck: false,
}

function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.focus()
}

/** Returns a way to show the desk, in one window that keeps off the TV's display and closes with it. */
function deskBeside(electron: ElectronApi, tv: BrowserWindow, icon: string): (url: string) => void {
  let desk: BrowserWindow | undefined
  let page = ''
  const load = async (): Promise<void> => desk?.loadURL(page).catch(() => {})
  tv.on('closed', () => desk?.close())

  return function openDesk(url) {
    const loaded = desk !== undefined && url === page
    page = url
    if (desk) bringForward(desk)
    else {
      const bounds = windowBoundsOn(displayAwayFrom(tv, electron.screen))
      desk = new electron.BrowserWindow({
        ...bounds,
        title: 'Rattlecup',
        icon,
        webPreferences: WEB_PREFERENCES,
      })
      desk.on('closed', () => (desk = undefined))
      confine(desk.webContents, new URL(url).origin, openDesk)
      reloadOnCrash(electron, desk, load)
    }
    if (!loaded) void load()
  }
}

/** A sandboxed window on the hub's TV page: full screen on a second display, if there is one. */
export function openTvWindow(electron: ElectronApi, url: string, icon: string): TvWindow {
  const { screen } = electron
  const tv = likelyTv(screen)
  const window = new electron.BrowserWindow({
    ...windowBoundsOn(tv ?? screen.getPrimaryDisplay()),
    // Never `fullscreen: false`, which would disable the full-screen button on macOS.
    ...(tv && { fullscreen: true }),
    minWidth: 640,
    minHeight: 360,
    title: 'Rattlecup',
    icon,
    backgroundColor: '#140f0d',
    webPreferences: WEB_PREFERENCES,
  })

  // A load also fails when another replaces it or its page crashes, which is handled below.
  const load = (): Promise<void> => window.loadURL(url).catch(() => {})

  const { origin } = new URL(url)
  confine(window.webContents, origin, deskBeside(electron, window, icon))
  confineSession(window.webContents.session, origin)
  reloadOnCrash(electron, window, load)
  return {
    load,
    bringForward: () => bringForward(window),
    moveToNextDisplay: () => void moveToNextDisplay(window, screen),
  }
}
