import * as v from 'valibot'
import { LIMITS } from '#shared/limits'
import type { BackupReason } from '#shared/protocol/backup'
import type { Parsed } from '#shared/schema'
import { appearanceKey, Venue } from '../engine/index'
import { LOGO, parseJson } from './documents'
import { FORMAT } from './folder'
import { pieces } from './league-file'

/** It comes first in the file, so that one that is cut short is still known for a backup. */
const KIND = 'rattlecup-backup'

const Header = v.object({ kind: v.literal(KIND), format: v.optional(v.unknown()) })

const Slide = v.union([
  v.object({ text: v.pipe(v.string(), v.maxLength(LIMITS.slideLength)) }),
  LOGO.schema,
])

const Backup = v.object({
  ...Venue.entries,
  savedAt: v.number(),
  logo: v.nullable(LOGO.schema),
  slides: v.pipe(v.array(Slide), v.maxLength(LIMITS.slides)),
})
export type Backup = Parsed<typeof Backup>

export function backupPieces(backup: Backup): Iterable<string> {
  const { slides, people, entries, appearances, ...head } = backup
  return pieces({ kind: KIND, format: FORMAT, ...head }, { slides, people, entries, appearances })
}

/** Checks every record, and that they fit together. */
export function readBackup(bytes: Buffer): Backup | BackupReason {
  let json: unknown
  try {
    json = parseJson(bytes)
  } catch {
    return bytes.subarray(0, 100).includes(KIND) ? 'damaged' : 'not-a-backup'
  }
  if (!v.is(Header, json)) return 'not-a-backup'
  if (json.format !== FORMAT) return Number(json.format) > FORMAT ? 'newer' : 'damaged'
  const { success, output } = v.safeParse(Backup, json, { abortEarly: true })
  return success && fitsTogether(output) ? output : 'damaged'
}

function fitsTogether({ savedAt, seasons, people, entries, appearances }: Backup): boolean {
  const idsOf = (records: readonly { id: string }[]): Set<string> =>
    new Set(records.map(({ id }) => id))
  const [seasonIds, peopleIds] = [idsOf(seasons), idsOf(people)]
  const times = [savedAt, ...[...seasons, ...entries].map(({ startedAt }) => startedAt)]
  return (
    times.every((time) => v.is(v.date(), new Date(time))) &&
    peopleIds.size === people.length &&
    idsOf(entries).size === entries.length &&
    new Set(appearances.map(appearanceKey)).size === appearances.length &&
    entries.every(({ season }) => seasonIds.has(season)) &&
    appearances.every(({ person }) => peopleIds.has(person))
  )
}
