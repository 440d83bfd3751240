import { confine } from './confinement'
import { reloadOnCrash } from './crashes'
import { likelyTv, moveToNextDisplay, windowBoundsOn } from './displays'
import type { ElectronApi } from './electron-api'

export interface TvWindow {
  load(): Promise<void>
  bringForward(): void
  moveToNextDisplay(): void
}

/** A sandboxed window on the hub's TV page: full screen on a second display, if there is one. */
export function openTvWindow(electron: ElectronApi, url: string, icon: string): TvWindow {
  const { BrowserWindow, screen } = electron
  const tv = likelyTv(screen)
  const window = new BrowserWindow({
    ...windowBoundsOn(tv ?? screen.getPrimaryDisplay()),
    // Never `fullscreen: false`, which would disable the full-screen button on macOS.
    ...(tv && { fullscreen: true }),
    minWidth: 640,
    minHeight: 360,
    title: 'Rattlecup',
    icon,
    backgroundColor: '#140f0d',
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The show goes on while the host works in another window.
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
      // The spelling checker would download dictionaries.
      spellcheck: false,
    },
  })

  // A load also fails when another replaces it or its page crashes, which is handled below.
  const load = (): Promise<void> => window.loadURL(url).catch(() => {})

  confine(window.webContents, new URL(url).origin)
  reloadOnCrash(electron, window, load)
  return {
    load,
    bringForward() {
      if (window.isDestroyed()) return
      if (window.isMinimized()) window.restore()
      window.focus()
    },
    moveToNextDisplay: () => void moveToNextDisplay(window, screen),
  }
}
