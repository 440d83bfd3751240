import type { Display } from 'electron'
import { confineSession } from './confinement'
import { createDeskWindow } from './desk-window'
import { ask } from './dialogs'
import { displayAfter, likelyTv, moveWindow, windowBoundsOn } from './displays'
import type { Shell } from './shell'
import { openWindow, type PageWindow } from './window'

export interface TvWindow extends PageWindow {
  moveToNextDisplay(): void
}

/** The show. It fills a TV for as long as one is plugged in, and otherwise opens as it was left. */
export function openTvWindow(shell: Shell, url: string): TvWindow {
  const { screen } = shell.electron
  /** Kept, because the system has already moved a window when it tells of a lost display. */
  let home = shell.placesWindows ? likelyTv(screen) : undefined
  const options = home
    ? { ...windowBoundsOn(home), fullscreen: true }
    : // Never `fullscreen: false`, which would disable the full-screen button on macOS.
      { ...windowBoundsOn(screen.getPrimaryDisplay()), name: 'tv', windowStatePersistence: true }

  const desk = createDeskWindow(shell, () => page.window)
  const page: PageWindow = openWindow(shell, { url, options, openDesk: desk.open })
  const { window } = page
  confineSession(window.webContents.session, new URL(url).origin)
  window.on('closed', desk.close)

  // A move takes a moment, and a loose cable asks for the next before it is done.
  let moving = Promise.resolve()
  function inTurn(move: () => Promise<void>): void {
    moving = moving
      .then(async () => {
        if (!window.isDestroyed()) await move()
        if (!window.isDestroyed()) await desk.keepOffTv()
      })
      .catch(shell.log.error)
  }

  function moveTo(display: Display, fullScreen: boolean): Promise<void> {
    home = display
    return moveWindow(window, display, fullScreen)
  }

  async function fillNewTv(): Promise<void> {
    // A third display is not the TV: the show already has one.
    const tv = screen.getAllDisplays().length === 2 && likelyTv(screen)
    if (tv && !(tv.id === home?.id && window.isFullScreen())) await moveTo(tv, true)
  }

  async function leave(lost: Display): Promise<void> {
    if (lost.id !== home?.id) return
    const tv = likelyTv(screen)
    await moveTo(tv ?? screen.getPrimaryDisplay(), tv !== undefined)
  }

  async function sayHowToMove(): Promise<void> {
    if (!likelyTv(screen) || window.isFullScreen()) return
    const { dragToTv, dragWhy, ok } = shell.words()
    await ask(shell, window, { type: 'info', message: dragToTv, detail: dragWhy, buttons: [ok] })
  }

  screen.on('display-added', () => inTurn(shell.placesWindows ? fillNewTv : sayHowToMove))
  screen.on('display-removed', (_event, lost) => inTurn(() => leave(lost)))
  if (!shell.placesWindows) window.webContents.once('did-finish-load', () => inTurn(sayHowToMove))

  return {
    ...page,
    moveToNextDisplay: () =>
      inTurn(async () => {
        const next = displayAfter(window, screen)
        if (next) await moveTo(next, window.isFullScreen())
      }),
  }
}
