import type { BrowserWindow, Display, Rectangle, Screen } from 'electron'

const FULL_SCREEN_LIMIT_MS = 3000

/** The display plugged into the laptop, even when it has been made the main one. */
export function likelyTv(screen: Screen): Display | undefined {
  const displays = screen.getAllDisplays()
  if (displays.length < 2) return undefined
  const laptop = displays.find((display) => display.internal) ?? screen.getPrimaryDisplay()
  return displays.find((display) => display.id !== laptop.id)
}

export function displayOf(window: BrowserWindow, screen: Screen): Display {
  return screen.getDisplayMatching(window.getBounds())
}

/** Undefined if there is only one. */
export function displayAfter(window: BrowserWindow, screen: Screen): Display | undefined {
  const displays = screen.getAllDisplays()
  const { id } = displayOf(window, screen)
  const index = displays.findIndex((display) => display.id === id)
  return displays.length > 1 ? displays[(index + 1) % displays.length] : undefined
}

/** One that this window is not on, if there is any. */
export function displayAwayFrom(window: BrowserWindow, screen: Screen): Display {
  const taken = displayOf(window, screen)
  const others = screen.getAllDisplays().filter(({ id }) => id !== taken.id)
  return others.find(({ internal }) => internal) ?? others[0] ?? taken
}

/** Most of the display, centred. */
export function windowBoundsOn({ workArea }: Display): Rectangle {
  const width = Math.round(workArea.width * 0.9)
  const height = Math.round(workArea.height * 0.9)
  const x = workArea.x + Math.round((workArea.width - width) / 2)
  const y = workArea.y + Math.round((workArea.height - height) / 2)
  return { x, y, width, height }
}

/** On macOS this takes a moment. Its event may never come for a window whose display has gone. */
function setFullScreen(window: BrowserWindow, on: boolean): Promise<void> {
  return new Promise((resolve) => {
    if (on) window.once('enter-full-screen', resolve)
    else window.once('leave-full-screen', resolve)
    setTimeout(resolve, FULL_SCREEN_LIMIT_MS)
    window.setFullScreen(on)
  })
}

export async function moveWindow(
  window: BrowserWindow,
  display: Display,
  fullScreen: boolean,
): Promise<void> {
  // A full-screen window cannot be moved.
  if (window.isFullScreen()) await setFullScreen(window, false)
  if (window.isDestroyed()) return
  if (window.isMaximized()) window.unmaximize()
  window.setBounds(windowBoundsOn(display))
  if (fullScreen) await setFullScreen(window, true)
}
