import type { BrowserWindow } from 'electron'
import { ask } from './dialogs'
import type { Shell } from './shell'

const RELOAD_DELAY_MS = 500
const RELOADS_A_MINUTE = 3
/** Chromium's code for a load that another has replaced, or that was refused on purpose. */
const ABORTED = -3

/** Reloads a crashed page. One that keeps crashing, or will not load, is left to the host. */
export function watchForFailures(shell: Shell, window: BrowserWindow, load: () => void): void {
  const { webContents } = window
  let crashTimes: number[] = []
  let asking = false

  function reload(): void {
    if (!window.isDestroyed()) load()
  }

  async function askHost(message: string, cause: string): Promise<void> {
    if (asking) return
    asking = true
    const { playsOn, tryAgain, close } = shell.words()
    const detail = `${playsOn}\n\n${cause}`
    const choice = await ask(shell, window, {
      type: 'error',
      message,
      detail,
      buttons: [tryAgain, close],
    })
    asking = false
    crashTimes = []
    if (choice === 0) reload()
    else if (!window.isDestroyed()) window.close()
  }

  // The address stays out of the log, since it holds the host key.
  function notLoaded(cause: string): void {
    shell.log.note(`A page did not load: ${cause}`)
    void askHost(shell.words().notLoaded, cause)
  }

  webContents.on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
    if (isMainFrame && code !== ABORTED) notLoaded(description || `error ${code}`)
  })
  webContents.on('did-navigate', (_event, _url, status) => {
    if (status >= 400) notLoaded(`HTTP ${status}`)
  })
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    shell.log.note(`A page crashed: ${reason}`)
    const now = Date.now()
    crashTimes = [...crashTimes.filter((time) => now - time < 60_000), now]
    if (crashTimes.length > RELOADS_A_MINUTE) void askHost(shell.words().crashing, reason)
    else setTimeout(reload, RELOAD_DELAY_MS)
  })
}
