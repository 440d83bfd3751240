import type { BrowserWindow, BrowserWindowConstructorOptions } from 'electron'
import { confine } from './confinement'
import { openInBrowser } from './dialogs'
import { contextMenuTemplate } from './menu'
import { watchForFailures } from './page-failures'
import type { Shell } from './shell'

export interface PageWindow {
  readonly window: BrowserWindow
  /** Loads a page of the hub, or else the last one again. It never rejects. */
  load(url?: string): Promise<void>
  bringForward(): void
}

export interface WindowPlan {
  readonly url: string
  readonly options: BrowserWindowConstructorOptions
  openDesk(url: string): void
}

/** A sandboxed window for the hub's pages, with nothing loaded yet. */
export function openWindow(shell: Shell, { url, options, openDesk }: WindowPlan): PageWindow {
  const { BrowserWindow, Menu } = shell.electron
  const window = new BrowserWindow({
    ...options,
    minWidth: 640,
    minHeight: 360,
    title: 'Rattlecup',
    icon: shell.icon,
    backgroundColor: '#140f0d',
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The show goes on while the host works in another window.
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
      spellcheck: false,
    },
  })

  let page = url
  // A failure also comes as an event, which is where the host is told.
  const load = (next = page): Promise<void> => window.loadURL((page = next)).catch(() => {})
  watchForFailures(shell, window, () => void load())
  confine(window.webContents, new URL(url).origin, {
    openDesk,
    openInBrowser: (link) => openInBrowser(shell, window, link),
  })
  window.webContents.on('context-menu', (_event, target) => {
    const items = contextMenuTemplate(shell.words(), target)
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window })
  })

  return {
    window,
    load,
    bringForward() {
      if (window.isDestroyed()) return
      if (window.isMinimized()) window.restore()
      window.focus()
    },
  }
}
