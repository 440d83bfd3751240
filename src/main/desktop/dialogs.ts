import type { BrowserWindow } from 'electron'
import type { Shell } from './shell'

export interface Message {
  readonly type: 'info' | 'question' | 'error'
  readonly message: string
  readonly detail: string
  /** The first is the harmless one, which Enter and Escape choose. */
  readonly buttons: string[]
}

/** Resolves to the button's index. It has a window, since on macOS one without would stop the hub. */
export async function ask(shell: Shell, window: BrowserWindow, message: Message): Promise<number> {
  const options = { ...message, title: 'Rattlecup', defaultId: 0, cancelId: 0, noLink: true }
  return (await shell.electron.dialog.showMessageBox(window, options)).response
}

/** Hands something to another program, and says where it is if none takes it. */
function openOutside(
  shell: Shell,
  window: BrowserWindow,
  place: string,
  open: Promise<boolean>,
): void {
  void open.then((opened) => {
    if (opened || window.isDestroyed()) return
    const { notOpened, ok } = shell.words()
    return ask(shell, window, { type: 'error', message: notOpened, detail: place, buttons: [ok] })
  })
}

export function openPath(shell: Shell, window: BrowserWindow, path: string): void {
  const opened = shell.electron.shell.openPath(path).then((failure) => !failure)
  openOutside(shell, window, path, opened)
}

export function openInBrowser(shell: Shell, window: BrowserWindow, url: string): void {
  const opened = shell.electron.shell.openExternal(url).then(
    () => true,
    () => false,
  )
  // The room may be watching, and the fragment holds the host key.
  openOutside(shell, window, url.replace(/#.*/, ''), opened)
}
