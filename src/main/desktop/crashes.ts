import type { BrowserWindow } from 'electron'
import type { ElectronApi } from './electron-api'

const RELOAD_DELAY_MS = 500
const RELOADS_A_MINUTE = 3

/** Reloads a crashed page. One that keeps crashing is left to the host; the hub plays on. */
export function reloadOnCrash(
  { app, dialog }: ElectronApi,
  window: BrowserWindow,
  load: () => Promise<void>,
): void {
  let crashTimes: number[] = []

  function reload(): void {
    if (!window.isDestroyed()) void load()
  }

  async function askHost(): Promise<void> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'The TV page keeps crashing.',
      detail: 'The game is still running, and nobody has lost a seat.',
      buttons: ['Try Again', 'Quit'],
      cancelId: 0,
    })
    crashTimes = []
    if (response === 0) reload()
    else app.quit()
  }

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    const now = Date.now()
    crashTimes = [...crashTimes.filter((time) => now - time < 60_000), now]
    if (crashTimes.length > RELOADS_A_MINUTE) void askHost()
    else setTimeout(reload, RELOAD_DELAY_MS)
  })
}
