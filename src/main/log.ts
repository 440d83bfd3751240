import { release } from 'node:os'
import { join } from 'node:path'
import loggers from 'electron-log/node.js'
import { StartError } from './start-error'

/** Past this, the log becomes `rattlecup.old.log` and starts again. */
const MOST_BYTES = 1024 * 1024
const LONGEST_LINE = 4000

/** A host may send it to anyone, so it is given no die, name, token, key, code or password. */
export interface Log {
  readonly file: string
  /** The line is with the system when this returns, so a crash keeps it. It never throws. */
  note(line: string): void
  error(error: unknown): void
}

/** The file is made by the first line. */
export function openLog(dataFolder: string): Log {
  const path = join(dataFolder, 'logs', 'rattlecup.log')
  const logger = loggers.create({ logId: path })
  const { file } = logger.transports
  // The default logger prints every logger's failures. Storage tells the host of a failing disk.
  for (const { transports } of [loggers, logger]) transports.console.writeFn = () => {}
  file.setAppName('Rattlecup')
  file.resolvePathFn = () => path
  file.format = '{y}-{m}-{d} {h}:{i}:{s} {z}  {text}'
  file.maxSize = MOST_BYTES
  file.writeOptions = { flag: 'a', mode: 0o600, encoding: 'utf8' }

  const note = (line: string): void => logger.info(plain(line))
  return { file: path, note, error: (error) => note(describe(error)) }
}

/** One line, with no web address: ours hold the host key, and a mirror's may hold a password. */
function plain(line: string): string {
  return line
    .slice(0, LONGEST_LINE)
    .replace(/https?:\/\/\S+/gi, '[address]')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
}

/** A message can quote whatever the code was working on, so only ours and the system's are kept. */
function describe(error: unknown): string {
  if (error instanceof StartError) return `Could not start: ${error.message}`
  if (!(error instanceof Error)) return `A ${typeof error} was thrown.`
  const afterMessage = (error.stack ?? '').split('\n').slice(error.message.split('\n').length)
  const frames = afterMessage.filter((line) => line.startsWith('    at ')).map((it) => it.trim())
  return [error.name, ...('syscall' in error ? [error.message] : []), ...frames].join(' | ')
}

export function versionsLine(version = 'from source'): string {
  const { node, electron, chrome } = process.versions
  const shell = electron ? `Electron ${electron}, Chromium ${chrome}, ` : ''
  return `Rattlecup ${version}, ${shell}Node ${node}, ${process.platform} ${release()} ${process.arch}`
}
