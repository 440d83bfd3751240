import type { BrowserWindow, Display, Rectangle, Screen } from 'electron'

/** Wayland does not let an app place its own window. */
export function canPlaceWindows(env: NodeJS.ProcessEnv): boolean {
  return env.XDG_SESSION_TYPE !== 'wayland'
}

/** The display plugged into the laptop, even when it has been made the main one. */
export function likelyTv(screen: Screen): Display | undefined {
  const displays = screen.getAllDisplays()
  if (displays.length < 2) return undefined
  const laptop = displays.find((display) => display.internal) ?? screen.getPrimaryDisplay()
  return displays.find((display) => display.id !== laptop.id)
}

/** One that this window is not on, if there is any. */
export function displayAwayFrom(window: BrowserWindow, screen: Screen): Display {
  const taken = screen.getDisplayMatching(window.getBounds())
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

export async function moveToNextDisplay(window: BrowserWindow, screen: Screen): Promise<void> {
  const displays = screen.getAllDisplays()
  const current = screen.getDisplayMatching(window.getBounds())
  const next = displays[(displays.findIndex(({ id }) => id === current.id) + 1) % displays.length]
  if (!next || next.id === current.id) return

  // A full-screen window cannot be moved, and on macOS leaving takes a moment.
  const wasFullScreen = window.isFullScreen()
  if (wasFullScreen) {
    await new Promise<void>((resolve) => {
      window.once('leave-full-screen', resolve)
      window.setFullScreen(false)
    })
  }
  if (window.isMaximized()) window.unmaximize()
  window.setBounds(windowBoundsOn(next))
  if (wasFullScreen) window.setFullScreen(true)
}
