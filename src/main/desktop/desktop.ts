import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { App } from '../app'
import { appOptions } from '../command-line/app-options'
import type { Command } from '../command-line/command'
import { EXPLAINED_FAILURE } from '../command-line/electron-process'
import { parseFlags, type Flags } from '../command-line/flags'
import { answer } from '../command-line/help'
import { announcement, explain, type Terminal } from '../command-line/terminal'
import { canPlaceWindows } from './displays'
import type { ElectronApi } from './electron-api'
import { menuTemplate } from './menu'
import { openTvWindow } from './window'

export interface Launch extends Command {
  readonly terminal: Terminal
  readonly process: Pick<NodeJS.Process, 'platform' | 'env' | 'on'>
}

const CLOSING_LIMIT_MS = 5000

/** The desktop app's life: one instance, the hub, its window, and a clean quit. */
export async function runDesktop(electron: ElectronApi, launch: Launch): Promise<void> {
  const { app, dialog } = electron
  const { terminal } = launch
  const request = parseFlags(launch.args, 'ignore')
  if (request.kind !== 'run') return app.exit(answer(request, launch.root, terminal))
  const { flags } = request

  keepProfileWithData(app, flags)
  if (!app.requestSingleInstanceLock()) {
    terminal.warn('Rattlecup is already running.')
    return app.exit(EXPLAINED_FAILURE)
  }

  const fail = (title: string, error: unknown): void => {
    terminal.warn(explain(error))
    if (flags.show !== 'headless') dialog.showErrorBox(title, explain(error))
    app.exit(EXPLAINED_FAILURE)
  }
  launch.process.on('uncaughtException', (error) => fail('Rattlecup has to close', error))

  // On Linux an error box shows only once the app is ready.
  await app.whenReady()
  const options = appOptions(flags, launch.root, terminal)
  const icon = join(options.assets.resources, 'icon.png')
  try {
    const hub = await launch.startApp(options)
    closeOnQuit(app, hub)
    if (flags.show === 'window') await showTv(electron, launch, hub.links.tvUrl, icon)
    if (flags.show === 'browser') await electron.shell.openExternal(hub.links.tvUrl)
    terminal.say(await announcement(hub.links, flags.json))
  } catch (error) {
    fail('Rattlecup could not start', error)
  }
}

/** Electron's lock goes with its profile, so this makes it one instance for each data folder. */
function keepProfileWithData(app: ElectronApi['app'], flags: Flags): void {
  if (!flags.app.dataDir) return
  const profile = resolve(flags.app.dataDir, 'window')
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 })
    app.setPath('userData', profile)
  } catch {
    // The default profile will do, and storage tells the host about a folder it cannot write.
  }
}

function closeOnQuit(app: ElectronApi['app'], hub: App): void {
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    const overdue = new Promise((resolve) => setTimeout(resolve, CLOSING_LIMIT_MS))
    const exit = (): void => app.exit(0)
    Promise.race([hub.close(), overdue]).then(exit, exit)
  })
}

async function showTv(
  electron: ElectronApi,
  { process }: Launch,
  url: string,
  icon: string,
): Promise<void> {
  const { app, Menu, powerSaveBlocker, shell } = electron
  app.setAboutPanelOptions({
    applicationName: 'Rattlecup',
    applicationVersion: app.getVersion(),
    iconPath: icon,
  })
  if (!app.isPackaged) app.dock?.setIcon(icon)
  powerSaveBlocker.start('prevent-display-sleep')

  const tv = openTvWindow(electron, url, icon)
  app.on('second-instance', tv.bringForward)
  const template = menuTemplate({
    mac: process.platform === 'darwin',
    developer: !app.isPackaged,
    showTvPage: () => void tv.load(),
    openInBrowser: () => void shell.openExternal(url).catch(() => {}),
    moveToNextDisplay: canPlaceWindows(process.env) ? tv.moveToNextDisplay : undefined,
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  await tv.load()
}
