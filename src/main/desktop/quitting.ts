import type { BrowserWindow, Event } from 'electron'
import type { App } from '../app'
import { ask } from './dialogs'
import type { ElectronApi, Shell } from './shell'

const CLOSING_LIMIT_MS = 5000

export function closeHubOnQuit(app: ElectronApi['app'], hub: App): void {
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    const overdue = new Promise((resolve) => setTimeout(resolve, CLOSING_LIMIT_MS))
    const exit = (): void => app.exit(0)
    Promise.race([hub.close(), overdue]).then(exit, exit)
  })
}

/** Guards both Quit and the show's window. Returns a way to quit without the question. */
export function askBeforeQuitting(shell: Shell, hub: App, show: BrowserWindow): () => void {
  const { app, BrowserWindow } = shell.electron
  let state: 'open' | 'asking' | 'quitting' = 'open'

  function quit(): void {
    state = 'quitting'
    app.quit()
  }

  async function askHost(): Promise<void> {
    state = 'asking'
    const words = shell.words()
    // The host may be at the desk, where the room does not see the question.
    const choice = await ask(shell, BrowserWindow.getFocusedWindow() ?? show, {
      type: 'question',
      message: words.quitMidGame,
      detail: words.resumes,
      buttons: [words.keepPlaying, words.quit],
    })
    if (choice === 1) quit()
    else if (state === 'asking') state = 'open'
  }

  function guard(event: Event): void {
    if (state === 'quitting' || show.isDestroyed() || !hub.isMidGame()) return
    event.preventDefault()
    if (state === 'open') void askHost()
  }

  app.on('before-quit', guard)
  show.on('close', guard)
  return quit
}
