import type { BrowserWindow } from 'electron'
import { displayAwayFrom, displayOf, moveWindow, windowBoundsOn } from './displays'
import type { Shell } from './shell'
import { openWindow, type PageWindow } from './window'

export interface DeskWindow {
  /** There is one window, however often it is asked for. */
  open(url: string): void
  /** Moves it to another display, if there is one and it shares the show's. */
  keepOffTv(): Promise<void>
  close(): void
}

export function createDeskWindow(shell: Shell, tv: () => BrowserWindow): DeskWindow {
  const { screen } = shell.electron
  let desk: PageWindow | undefined
  let shown = ''

  async function keepOffTv(): Promise<void> {
    if (!desk || !shell.placesWindows) return
    const [taken, free] = [displayOf(tv(), screen), displayAwayFrom(tv(), screen)]
    if (free.id !== taken.id && displayOf(desk.window, screen).id === taken.id)
      await moveWindow(desk.window, free, false)
  }

  function open(url: string): void {
    if (desk) desk.bringForward()
    else {
      const bounds = windowBoundsOn(displayAwayFrom(tv(), screen))
      const options = { ...bounds, name: 'desk', windowStatePersistence: true }
      desk = openWindow(shell, { url, options, openDesk: open })
      desk.window.on('persisted-state-restored', () => void keepOffTv())
      desk.window.on('closed', () => {
        desk = undefined
        shown = ''
      })
    }
    if (url !== shown) void desk.load((shown = url))
  }

  return { open, keepOffTv, close: () => desk?.window.close() }
}
