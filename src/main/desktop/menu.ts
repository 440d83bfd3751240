import type { MenuItemConstructorOptions as Item } from 'electron'

export interface MenuChoices {
  readonly mac: boolean
  readonly developer: boolean
  readonly showTvPage: () => void
  readonly openInBrowser: () => void
  /** Absent where the system places windows itself. */
  readonly moveToNextDisplay: (() => void) | undefined
}

const only = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : [])

export function menuTemplate(choices: MenuChoices): Item[] {
  const { mac, developer, moveToNextDisplay } = choices
  const file: Item[] = [
    { label: 'Open TV Page in Browser', click: choices.openInBrowser },
    { type: 'separator' },
    { role: mac ? 'close' : 'quit' },
  ]
  const view: Item[] = [
    { role: 'togglefullscreen' },
    {
      label: 'Move to Next Display',
      accelerator: 'CmdOrCtrl+D',
      enabled: moveToNextDisplay !== undefined,
      click: moveToNextDisplay,
    },
    { type: 'separator' },
    { label: 'Back to TV Page', click: choices.showTvPage },
    { role: 'reload' },
    ...only(developer, { role: 'toggleDevTools' }),
  ]
  return [
    ...only(mac, { role: 'appMenu' }),
    { label: '&File', submenu: file },
    // On macOS, copy and paste work in a text field only through this menu.
    { role: 'editMenu' },
    { label: '&View', submenu: view },
    ...only(mac, { role: 'windowMenu' }),
    ...only(!mac, { role: 'help', submenu: [{ role: 'about' }] }),
  ]
}
