import { closeSync, fsync, fsyncSync, openSync, writeFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import * as v from 'valibot'
import { FORMAT, formatOf, type Folder } from './folder'

const CHECKSUM_LENGTH = 8

/** A collection, a key, and the record as a step left it, or null if it was deleted. */
const Write = v.strictTuple([v.string(), v.string(), v.unknown()])
export type Write = v.InferOutput<typeof Write>

const Step = v.object({ at: v.number(), entries: v.array(Write) })
type Step = v.InferOutput<typeof Step>

/** By collection. */
export type Schemas = Readonly<Record<string, v.GenericSchema>>

interface JournalContents {
  readonly format: number
  readonly writes: readonly Write[]
  readonly savedAt: number
}

function checksum(json: string): string {
  return crc32(json).toString(16).padStart(CHECKSUM_LENGTH, '0')
}

function encode(step: Step): string {
  const json = JSON.stringify(step)
  return `${checksum(json)} ${json}\n`
}

/** Null unless the line is whole, and every record in it passes its collection's schema. */
function decode(line: string, schemas: Schemas): Step | null {
  const json = line.slice(CHECKSUM_LENGTH + 1)
  if (!line.startsWith(checksum(json))) return null
  try {
    const { at, entries } = v.parse(Step, JSON.parse(json))
    const checked = entries.map(([collection, key, record]): Write => {
      const schema = Object.hasOwn(schemas, collection) ? schemas[collection] : undefined
      return [collection, key, v.parse(schema ? v.nullable(schema) : v.never(), record)]
    })
    return { at, entries: checked }
  } catch {
    return null
  }
}

/** Reads up to the first bad line. What follows the last newline was never acknowledged. */
export function readJournal(
  folder: Folder,
  name: string,
  schemasOf: (format: number) => Schemas,
): JournalContents | null {
  return folder.read(name, (bytes) => {
    const [header = '', ...lines] = bytes.toString().split(/\r?\n/)
    const format = formatOf(folder.pathOf(name), JSON.parse(header))
    const steps = lines.slice(0, -1).map((line) => decode(line, schemasOf(format)))
    const bad = steps.indexOf(null)
    const good = steps.slice(0, bad < 0 ? undefined : bad).filter((step) => step !== null)
    const last = good.at(-1)
    // The first line is written atomically, so it cannot have been torn.
    if (!last) return { value: null, damaged: true }
    const writes = good.flatMap((step) => step.entries)
    return { value: { format, writes, savedAt: last.at }, damaged: bad >= 0 }
  })
}

type Records = Record<string, Record<string, unknown> | undefined>

/** `records` must be of the type that the journal's schemas describe. */
export function replay<T extends Records>(records: T, { writes }: JournalContents): T {
  const all: Records = records
  for (const [collection, key, record] of writes) {
    if (record === null) delete all[collection]?.[key]
    else (all[collection] ??= {})[key] = record
  }
  return records
}

export function writesOf(records: Records): Write[] {
  return Object.entries(records).flatMap(([collection, kept]) =>
    Object.entries(kept ?? {}).map(([key, value]): Write => [collection, key, value]),
  )
}

export interface Journal {
  /** Bytes appended since the last rewrite. */
  readonly growth: number
  /** Returns once the operating system has the line. */
  append(step: Step): void
  /** Replaces the whole journal with one line. */
  rewrite(step: Step): void
  /** Asks for what was appended to reach the disk, without waiting. */
  sync(failed: (error: unknown) => void): void
  /** Returns once what was appended has reached the disk. */
  syncNow(): void
  close(): void
}

export function createJournal(folder: Folder, name: string): Journal {
  let file: number | null = null
  let growth = 0

  function close(): void {
    const open = file
    file = null
    if (open !== null) closeSync(open)
  }

  return {
    get growth() {
      return growth
    },
    append(step) {
      file ??= openSync(folder.pathOf(name), 'a', 0o600)
      const text = encode(step)
      writeFileSync(file, text)
      growth += text.length
    },
    rewrite(step) {
      // Windows will not replace a file that is open.
      close()
      folder.replace(name, `${JSON.stringify({ format: FORMAT })}\n${encode(step)}`)
      growth = 0
    },
    sync(failed) {
      const syncing = file
      if (syncing === null) return
      fsync(
        syncing,
        (error) => error && error.code !== 'EBADF' && file === syncing && failed(error),
      )
    },
    syncNow() {
      if (file !== null) fsyncSync(file)
    },
    close,
  }
}
