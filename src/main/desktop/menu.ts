import type { ContextMenuParams, MenuItemConstructorOptions as Item } from 'electron'
import type { Shell } from './shell'
import type { Words } from './words'

export interface MenuActions {
  showTvPage(): void
  openInBrowser(): void
  openLog(): void
  openDataFolder(): void
  moveToNextDisplay(): void
}

const LINE: Item = { type: 'separator' }
const only = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : [])

/** Electron's own labels for its roles are in English. */
function roles(words: Words, ...names: (keyof Words & Item['role'])[]): Item[] {
  return names.map((role) => ({ role, label: words[role] }))
}

export function menuTemplate(shell: Shell, actions: MenuActions): Item[] {
  const { mac } = shell
  const words = shell.words()
  const app: Item[] = [
    ...roles(words, 'about'),
    LINE,
    ...roles(words, 'hide', 'hideOthers', 'unhide'),
    LINE,
    ...roles(words, 'quit'),
  ]
  const file: Item[] = [
    { label: words.openInBrowser, click: actions.openInBrowser },
    LINE,
    ...roles(words, mac ? 'close' : 'quit'),
  ]
  // On macOS, copy and paste work in a text field only through this menu.
  const edit = [
    ...roles(words, 'undo', 'redo'),
    LINE,
    ...roles(words, 'cut', 'copy', 'paste', 'selectAll'),
  ]
  const view: Item[] = [
    ...roles(words, 'togglefullscreen'),
    {
      label: words.nextDisplay,
      accelerator: 'CmdOrCtrl+D',
      enabled: shell.placesWindows,
      click: actions.moveToNextDisplay,
    },
    LINE,
    { label: words.showTvPage, click: actions.showTvPage },
    ...roles(words, 'reload'),
    ...only(!shell.electron.app.isPackaged, ...roles(words, 'toggleDevTools')),
  ]
  const help: Item[] = [
    { label: words.openLog, click: actions.openLog },
    { label: words.openDataFolder, click: actions.openDataFolder },
    ...only(!mac, LINE, ...roles(words, 'about')),
  ]
  return [
    ...only(mac, { label: 'Rattlecup', submenu: app }),
    { label: words.file, submenu: file },
    { label: words.edit, submenu: edit },
    { label: words.view, submenu: view },
    ...only(mac, {
      role: 'window',
      label: words.window,
      submenu: roles(words, 'minimize', 'zoom'),
    }),
    { role: 'help', label: words.help, submenu: help },
  ]
}

/** Empty where there is no text to work on. */
export function contextMenuTemplate(words: Words, target: ContextMenuParams): Item[] {
  const { canCut, canCopy, canPaste, canSelectAll } = target.editFlags
  if (!target.isEditable) return target.selectionText ? roles(words, 'copy') : []
  return [
    { role: 'cut', label: words.cut, enabled: canCut },
    { role: 'copy', label: words.copy, enabled: canCopy },
    { role: 'paste', label: words.paste, enabled: canPaste },
    LINE,
    { role: 'selectAll', label: words.selectAll, enabled: canSelectAll },
  ]
}
