import type { IncomingMessage, ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { LIMITS } from '#shared/limits'
import {
  BACKUP_REFUSALS,
  type BackupCheck,
  type BackupReason,
  type BackupRefusal,
  type Restored,
  type VenueSummary,
} from '#shared/protocol/backup'
import { isPlaying, venueOf, type Engine, type Venue } from '../../engine/index'
import { readBody } from './http'
import type { Logo, LogoFile } from './logo'
import { isAcceptable } from './pictures'
import type { SlideContent, Slides } from './slides'

interface Backup extends Venue {
  readonly savedAt: number
  readonly logo: LogoFile['value']
  readonly slides: readonly SlideContent[]
}

export interface BackupFiles {
  write(backup: Backup): Iterable<string>
  read(bytes: Buffer): Backup | BackupReason
  /** Saves it in the data folder, and resolves to the file's name. */
  keep(backup: Backup): Promise<string>
}

export interface Backups {
  /** GET makes a backup, POST checks one, and PUT restores it. */
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>
  /** How many there have been since the hub started. */
  restores(): number
}

const JSON_HEADERS = { 'content-type': 'application/json', 'cache-control': 'no-store' }

export function refuseBackup(response: ServerResponse, reason: BackupReason): void {
  const [status, message] = BACKUP_REFUSALS[reason]
  const refusal: BackupRefusal = { reason, message }
  response.writeHead(status, JSON_HEADERS).end(JSON.stringify(refusal))
}

function summaryOf({ settings, entries, people, logo, slides }: Backup): VenueSummary {
  return {
    name: settings.preferences.venueName,
    code: settings.code,
    nights: new Set(entries.map(({ night }) => night)).size,
    people: people.length,
    lastNight: entries.reduce((last, { startedAt }) => Math.max(last, startedAt), 0) || null,
    logo: logo !== null,
    slides: slides.length,
  }
}

function hasGoodPictures({ logo, slides }: Backup): boolean {
  return [logo, ...slides].every((it) => !it || 'text' in it || isAcceptable(it.base64))
}

export function createBackups(
  files: BackupFiles,
  { engine, logo, slides }: { engine: Engine; logo: Logo; slides: Slides },
): Backups {
  const { night } = engine
  /** Restores take turns, so that each keeps what the one before it left. */
  let restoring: Promise<unknown> = Promise.resolve()
  let restores = 0

  function current(): Backup {
    return { savedAt: night.now(), ...venueOf(night), logo: logo.stored(), slides: slides.stored() }
  }

  async function receive(request: IncomingMessage): Promise<Backup | BackupReason> {
    if (Number(request.headers['content-length']) > LIMITS.backupBytes) return 'large'
    const bytes = await readBody(request, LIMITS.backupBytes)
    if (!bytes) return 'large'
    // Reading a large one would hold up every table.
    if (isPlaying(night)) return 'playing'
    const backup = files.read(bytes)
    return typeof backup === 'string' || hasGoodPictures(backup) ? backup : 'damaged'
  }

  function check(backup: Backup): BackupCheck {
    return { savedAt: backup.savedAt, now: summaryOf(current()), backup: summaryOf(backup) }
  }

  async function restore(backup: Backup): Promise<Restored | BackupReason> {
    const kept = await files.keep(current()).catch(() => null)
    if (!kept) return 'not-kept'
    if (engine.restore(backup)) return 'playing'
    restores++
    const saved = [logo.replace(backup.logo), slides.replace(backup.slides)]
    return { kept, picturesSaved: saved.every(Boolean) }
  }

  function inTurn(backup: Backup): Promise<Restored | BackupReason> {
    const next = restoring.then(() => restore(backup))
    restoring = next.catch(() => {})
    return next
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method === 'GET') {
      // The only failure is a reader that has gone.
      const sending = pipeline(files.write(current()), response.writeHead(200, JSON_HEADERS))
      return sending.catch(() => {})
    }
    const backup = await receive(request)
    if (typeof backup === 'string') return refuseBackup(response, backup)
    const answer = request.method === 'PUT' ? await inTurn(backup) : check(backup)
    if (typeof answer === 'string') return refuseBackup(response, answer)
    response.writeHead(200, JSON_HEADERS).end(JSON.stringify(answer))
  }

  return { handle, restores: () => restores }
}
