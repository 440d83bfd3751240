import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { preferredLanguage } from '#shared/languages'
import type { App } from '../app'
import { appOptions } from '../command-line/app-options'
import type { Command } from '../command-line/command'
import { EXPLAINED_FAILURE } from '../command-line/electron-process'
import { parseFlags, type Flags } from '../command-line/flags'
import { answer } from '../command-line/help'
import { announcement, explain, type Terminal } from '../command-line/terminal'
import { openInBrowser, openPath } from './dialogs'
import { menuTemplate, type MenuActions } from './menu'
import { askBeforeQuitting, closeHubOnQuit } from './quitting'
import type { ElectronApi, Shell } from './shell'
import { openTvWindow } from './tv-window'
import { WORDS } from './words'

export interface Launch extends Command {
  readonly terminal: Terminal
  readonly process: Pick<NodeJS.Process, 'platform' | 'env' | 'on' | 'removeAllListeners'>
}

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

  let hub: App | undefined
  const fail = (title: string, error: unknown): void => {
    hub?.log.error(error)
    terminal.warn(explain(error))
    if (flags.show !== 'headless') dialog.showErrorBox(title, explain(error))
    app.exit(EXPLAINED_FAILURE)
  }
  launch.process.on('uncaughtException', (error) => fail('Rattlecup has to close', error))

  // Without it, the TV has no voice on Linux.
  app.commandLine.appendSwitch('enable-speech-dispatcher')
  // On Linux an error box shows only once the app is ready.
  await app.whenReady()
  const options = appOptions(flags, launch.root, terminal)
  const icon = join(options.assets.resources, 'icon.png')
  try {
    hub = await launch.startApp(options)
    closeHubOnQuit(app, hub)
    if (flags.show === 'window') await showTv(electron, launch, hub, icon)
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

async function showTv(
  electron: ElectronApi,
  { process }: Launch,
  hub: App,
  icon: string,
): Promise<void> {
  const { app, Menu, powerSaveBlocker } = electron
  app.setAboutPanelOptions({
    applicationName: 'Rattlecup',
    applicationVersion: app.getVersion(),
    iconPath: icon,
  })
  if (!app.isPackaged) app.dock?.setIcon(icon)
  powerSaveBlocker.start('prevent-display-sleep')

  const laptopLanguage = preferredLanguage([app.getLocale(), ...app.getPreferredSystemLanguages()])
  let language = laptopLanguage
  const shell: Shell = {
    electron,
    log: hub.log,
    icon,
    mac: process.platform === 'darwin',
    placesWindows: process.env.XDG_SESSION_TYPE !== 'wayland',
    words: () => WORDS[language],
  }
  const tv = openTvWindow(shell, hub.links.tvUrl)
  app.on('second-instance', tv.bringForward)

  const quitAtOnce = askBeforeQuitting(shell, hub, tv.window)
  // Electron takes a signal for Quit, and nobody may be there to answer. Node takes a signal back
  // only for its first listener, and a library has added one already.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.removeAllListeners(signal)
    process.on(signal, quitAtOnce)
  }

  const actions: MenuActions = {
    showTvPage: () => void tv.load(),
    openInBrowser: () => openInBrowser(shell, tv.window, hub.links.tvUrl),
    openLog: () => openPath(shell, tv.window, hub.log.file),
    openDataFolder: () => openPath(shell, tv.window, hub.dataFolder),
    moveToNextDisplay: tv.moveToNextDisplay,
  }
  hub.watchLanguage((chosen) => {
    language = chosen ?? laptopLanguage
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(shell, actions)))
  })
  await tv.load()
}
