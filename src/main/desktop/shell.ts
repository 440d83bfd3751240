import type * as Electron from 'electron'
import type { Log } from '../log'
import type { Words } from './words'

/** The parts of Electron that the shell uses. They are passed in, so that tests can stand in. */
export type ElectronApi = Pick<
  typeof Electron,
  'app' | 'BrowserWindow' | 'dialog' | 'Menu' | 'powerSaveBlocker' | 'screen' | 'shell'
>

/** What every part of the desktop shell works with. */
export interface Shell {
  readonly electron: ElectronApi
  readonly log: Log
  readonly icon: string
  readonly mac: boolean
  /** Wayland does not let an app place its own windows. */
  readonly placesWindows: boolean
  /** In the TV's language, which the host can change at any time. */
  words(): Words
}
