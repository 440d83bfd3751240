import { randomInt } from 'node:crypto'
import { networkInterfaces } from 'node:os'
import { join, resolve } from 'node:path'
import envPaths from 'env-paths'
import type { Language } from '#shared/languages'
import { startBots } from './bots/index'
import { reportingErrors, systemClock } from './clock'
import { runDemo } from './demo'
import {
  createEngine,
  isIdle,
  isPlaying,
  preferencesOf,
  type Clock,
  type Engine,
} from './engine/index'
import { authority, isWildcard, rankAddresses, type Interfaces } from './hub/network/addresses'
import { isFresh, loadCertificate, selfSign, type Certificate } from './hub/network/certificate'
import { createJoinLinks } from './hub/network/join-links'
import type { RequestHandler } from './hub/web/http'
import { startHub } from './hub/hub'
import { secrets } from './hub/secrets'
import { createPages, type Page } from './hub/web/pages'
import { openPort } from './hub/network/port'
import { openLog, versionsLine, type Log } from './log'
import { openStore, type Store } from './storage/store'

export interface AppOptions {
  port?: number
  host?: string
  advertise?: string
  dataDir?: string
  cert?: string
  key?: string
  demo?: boolean
  /** For the log. */
  version?: string
  assets: Record<Page | 'resources' | 'botWorker', string>
  /** Replaces the built pages and their content security policy, for development. */
  pages?: RequestHandler
  /** Told whether a night of Rounds is running, at the start and whenever that changes. */
  onRounds?: (running: boolean) => void
  warn: (line: string) => void
}

/** What the app takes from the machine that it runs on. */
export interface Machine {
  readonly clock: Clock
  readonly random: (below: number) => number
  readonly interfaces: () => Interfaces
}

export interface App {
  links: { socketUrl: string; joinUrl: string; tvUrl: string; room: string; hostKey: string }
  readonly dataFolder: string
  readonly log: Log
  /** Whether closing now would keep guests waiting. Computer players alone can wait. */
  isMidGame(): boolean
  /** Tells of the TV's language now, and whenever it changes. Null is the laptop's own. */
  watchLanguage(tell: (language: Language | null) => void): void
  close(): Promise<void>
}

const THIS_MACHINE: Machine = {
  clock: systemClock,
  random: (below) => randomInt(below),
  interfaces: networkInterfaces,
}

const DEFAULT_PORT = 7777
const PORTS_TRIED = 50

/** The whole application, as both the window and the command line start it. */
export async function startApp(options: AppOptions, machine = THIS_MACHINE): Promise<App> {
  const { cert, key } = options
  const own = cert && key ? loadCertificate(cert, key, machine.clock.now()) : null
  const log = openLog(dataFolder(options))
  // A folder that is in use or from a newer version is not written to, so its refusal is not logged.
  const store = await openStore(dataFolder(options), machine.clock, warnAndLog(options, log))
  log.note(versionsLine(options.version))
  try {
    return await assemble(options, machine, { store, log, own })
  } catch (error) {
    log.error(error)
    await store.close()
    throw error
  }
}

function warnAndLog({ warn }: AppOptions, log: Log): AppOptions['warn'] {
  return (line) => {
    log.note(line)
    warn(line)
  }
}

async function assemble(
  options: AppOptions,
  machine: Machine,
  { store, log, own }: { store: Store; log: Log; own: Certificate | null },
): Promise<App> {
  const { assets } = options
  const { random, interfaces } = machine
  function onError(error: unknown): void {
    log.error(error)
    options.warn(`Something went wrong, and play goes on: ${String(error)}`)
  }
  const clock = reportingErrors(machine.clock, onError)
  const advertise =
    options.advertise ?? (options.host && !isWildcard(options.host) ? options.host : undefined)
  const names = advertise ? [advertise] : []
  const certificate = own ?? (await keptCertificate(store, machine, names))
  const pages = options.pages ?? createPages(assets)

  const warn = warnAndLog(options, log)
  const bots = startBots({ worker: assets.botWorker, resources: assets.resources, random, warn })
  const engine = createEngine({ saved: store.records, clock, random, secrets, bots })
  const { night } = engine
  const resuming = 'room' in store.records && !isIdle(night)
  let refreshRoom: (() => void) | undefined = undefined
  // The store subscribes first, so that a change is saved before anyone hears of it.
  await store.follow(engine, () => queueMicrotask(() => refreshRoom?.()))
  const port = await openPort(
    options.host,
    portsToTry(options.port, resuming ? night.settings.value.port : null),
    certificate,
  )
  log.note(`Listening on port ${port.number}, on ${options.host ?? 'every address'}.`)

  const joinLinks = createJoinLinks({
    night,
    port: port.number,
    advertise,
    ownCertificate: own !== null,
    interfaces,
    log: log.note,
  })
  const { logo, slides, backups, notices } = store
  const hub = startHub({
    engine,
    clock,
    port,
    joinLinks,
    certificate,
    names,
    pages,
    logo,
    slides,
    backups,
    notices,
    onError,
  })
  refreshRoom = hub.refreshRoom
  if (options.onRounds)
    watch(engine, () => night.format('rounds').stage() === 'running', options.onRounds)
  engine.start(port.number)
  const stopDemo = options.demo ? runDemo(engine, clock) : null

  const { code, hostKey } = night.settings.value
  const here = authority(port.loopback, port.number)
  return {
    links: {
      socketUrl: `ws://${here}/ws`,
      joinUrl: joinLinks.join().url,
      tvUrl: `http://${here}/tv#key=${hostKey}`,
      room: code,
      hostKey,
    },
    dataFolder: dataFolder(options),
    log,
    isMidGame: () => isPlaying(night) && night.players.all().some(({ device }) => device),
    watchLanguage: (tell) => watch(engine, () => preferencesOf(night).language, tell),
    async close() {
      stopDemo?.()
      engine.stop()
      hub.close()
      await Promise.all([port.close(), bots.close()])
      await store.close()
      log.note('Closed.')
    },
  }
}

/** Tells of a value now, and after every step that changes it. */
function watch<T>(engine: Engine, read: () => T, tell: (value: T) => void): void {
  let value = read()
  tell(value)
  engine.subscribe(() => {
    if (value !== read()) tell((value = read()))
  })
}

/** A demo has a folder of its own, so that its players never turn up at a real night. */
function dataFolder({ dataDir, demo }: AppOptions): string {
  const usual = join(envPaths('Rattlecup', { suffix: '' }).data, demo ? 'demo' : 'data')
  return resolve(dataDir ?? usual)
}

/** A resumed night wants its old port, where its phones are still knocking. */
function portsToTry(given: number | undefined, last: number | null): number[] {
  if (given) return [given]
  const fresh =
    given === 0 ? [0] : Array.from({ length: PORTS_TRIED }, (_, next) => DEFAULT_PORT + next)
  return last === null ? fresh : [last, ...fresh]
}

async function keptCertificate(
  store: Store,
  { clock, interfaces }: Machine,
  names: string[],
): Promise<Certificate> {
  const kept = store.certificate.value
  if (kept && isFresh(kept, clock.now())) return kept
  const addresses = rankAddresses(interfaces(), new Set()).map(({ address }) => address)
  const made = await selfSign(['localhost', '127.0.0.1', ...names, ...addresses], clock.now())
  store.certificate.set(made)
  return made
}
