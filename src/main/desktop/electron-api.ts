import type * as Electron from 'electron'

/** The parts of Electron that the shell uses. They are passed in, so that tests can stand in. */
export type ElectronApi = Pick<
  typeof Electron,
  'app' | 'BrowserWindow' | 'dialog' | 'Menu' | 'powerSaveBlocker' | 'screen' | 'shell'
>
