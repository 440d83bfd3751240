import { closeSync, fsync, fsyncSync, openSync, writeFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import type { Records } from '../engine/index'
import { FORMAT, formatOf, type Folder, type Reading } from './folder'

const CHECKSUM_LENGTH = 8

/** A record as a step left it: shelf, key and value, or null if it was deleted. */
export type Write = readonly [shelf: string, key: string, value: unknown]

interface Line {
  readonly at: number
  readonly entries: readonly Write[]
}

export interface Replay {
  readonly format: number
  readonly writes: readonly Write[]
  readonly savedAt: number
}

function checksum(json: string): string {
  return crc32(json).toString(16).padStart(CHECKSUM_LENGTH, '0')
}

function encode(line: Line): string {
  const json = JSON.stringify(line)
  return `${checksum(json)} ${json}\n`
}

function decode(text: string): Line | null {
  const json = text.slice(CHECKSUM_LENGTH + 1)
  return json && text.startsWith(checksum(json)) ? (JSON.parse(json) as Line) : null
}

/** Reads up to the first bad line. What follows the last newline was never acknowledged. */
export function readJournal(folder: Folder, name: string): Replay | null {
  return folder.read(name, (bytes): Reading<Replay> => {
    const [header = '', ...texts] = bytes.toString().split(/\r?\n/)
    const format = formatOf(folder.pathOf(name), JSON.parse(header))
    const lines = texts.slice(0, -1).map(decode)
    const bad = lines.indexOf(null)
    const good = lines.slice(0, bad < 0 ? undefined : bad).filter((line) => line !== null)
    const last = good.at(-1)
    // The first line is written atomically, so it cannot have been torn.
    if (!last) return { value: null, damaged: true }
    const writes = good.flatMap((line) => line.entries)
    return { value: { format, writes, savedAt: last.at }, damaged: bad >= 0 }
  })
}

export function applyWrites(records: Records, writes: readonly Write[]): Records {
  for (const [shelf, key, record] of writes) {
    if (record === null) delete records[shelf]?.[key]
    else (records[shelf] ??= {})[key] = record
  }
  return records
}

export function writesOf(records: Records): Write[] {
  return Object.entries(records).flatMap(([shelf, kept]) =>
    Object.entries(kept).map(([key, value]): Write => [shelf, key, value]),
  )
}

export interface Journal {
  /** Bytes appended since the last rewrite. */
  readonly growth: number
  /** Returns once the operating system has the line. */
  append(line: Line): void
  /** Replaces the whole journal with one line. */
  rewrite(line: Line): void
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
    append(line) {
      file ??= openSync(folder.pathOf(name), 'a', 0o600)
      const text = encode(line)
      writeFileSync(file, text)
      growth += text.length
    },
    rewrite(line) {
      // Windows will not replace a file that is open.
      close()
      folder.replace(name, `${JSON.stringify({ format: FORMAT })}\n${encode(line)}`)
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
