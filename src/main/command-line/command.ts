import { once } from 'node:events'
import type { App, AppOptions } from '../app'
import { appOptions } from './app-options'
import { electronBinary, electronPackage } from './electron-binary'
import { runElectron } from './electron-process'
import { parseFlags, type Flags } from './flags'
import { answer } from './help'
import { announcement, explain, openTerminal, type Terminal } from './terminal'

export interface Command {
  readonly args: string[]
  /** The folder that holds package.json. */
  readonly root: string
  startApp(options: AppOptions): Promise<App>
}

interface Run extends Command {
  readonly flags: Flags
  readonly terminal: Terminal
  readonly stop: AbortSignal
}

/** The `rattlecup` command: the desktop window if it can be had, else a browser, else links. */
export async function runCommand(command: Command): Promise<void> {
  const terminal = openTerminal()
  const request = parseFlags(command.args)
  if (request.kind !== 'run') {
    process.exitCode = answer(request, command.root, terminal)
    return
  }

  const fail = (error: unknown): never => {
    terminal.warn(explain(error))
    process.exit(1)
  }
  process.on('uncaughtException', fail)

  const run = { ...command, flags: request.flags, terminal, stop: stopSignal() }
  const show = hasDisplay(process.platform, process.env) ? run.flags.show : 'headless'
  process.exit(await (show === 'window' ? inWindow(run) : serve(run, show)).catch(fail))
}

export function hasDisplay(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): boolean {
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
}

function stopSignal(): AbortSignal {
  const stopping = new AbortController()
  // Not `once`: npm passes on a Ctrl+C that the terminal has already sent.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort())
  return stopping.signal
}

async function serve(run: Run, show: 'browser' | 'headless', whyNoWindow = ''): Promise<number> {
  const app = await run.startApp(appOptions(run.flags, run.root, run.terminal))
  process.on('uncaughtExceptionMonitor', app.log.error)
  if (whyNoWindow) app.log.note(whyNoWindow)
  run.terminal.say(await announcement(app.links, run.flags.json))
  if (show === 'browser') {
    import('open')
      .then(({ default: open }) => open(app.links.tvUrl))
      .catch(() => run.terminal.warn('No browser opened. Use the TV link.'))
  }
  if (!run.stop.aborted) await once(run.stop, 'abort')
  await app.close()
  return 0
}

async function inWindow(run: Run): Promise<number> {
  const { terminal, stop } = run
  const useBrowser = async (reason: string): Promise<number> => {
    if (stop.aborted) return 0
    const line = `${reason}, so the TV page opens in your browser.`
    terminal.warn(line)
    return serve(run, 'browser', line)
  }

  const folder = electronPackage(run.root)
  if (!folder) return useBrowser('This install has no desktop window')
  let binary = electronBinary(folder)
  if (!binary) {
    terminal.warn('Fetching Electron for the desktop window, once. Use --browser to skip this.')
    try {
      // Loaded only now, like the browser's opener, so that a hub does not hold them all night.
      const { fetchElectron } = await import('./electron-download')
      binary = await fetchElectron({ folder, stop, onProgress: terminal.warn })
    } catch (error) {
      return useBrowser(`Electron could not be fetched (${explain(error)})`)
    }
  }

  const ending = await runElectron({
    binary,
    args: [run.root, ...run.args],
    stop,
    onReady: (links) => void announcement(links, run.flags.json).then(terminal.say),
    onWarning: terminal.warn,
  })
  if (ending === 'closed' || stop.aborted) return 0
  if (ending === 'never-opened') return useBrowser('The desktop window would not open')
  if (ending === 'crashed') terminal.warn('The window crashed. Start again to resume the night.')
  return 1
}
