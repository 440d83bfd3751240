import { closeSync, fsync, openSync, writeFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import type { Records } from '../engine/index'
import { checkFormat, FORMAT, type Folder, type Reading } from './folder'

const NAME = 'night.journal'
const CHECKSUM_LENGTH = 8

/** A record as a step left it: shelf, key and value, or null if it was deleted. */
export type Entry = readonly [shelf: string, key: string, value: unknown]

interface Line {
  readonly at: number
  readonly entries: readonly Entry[]
}

export interface SavedNight {
  readonly records: Records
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

/** Replays up to the first bad line. What follows the last newline was never acknowledged. */
export function readJournal(folder: Folder): SavedNight | null {
  return folder.read(NAME, (bytes): Reading<SavedNight> => {
    const [header = '', ...lines] = bytes.toString().split(/\r?\n/)
    if (!checkFormat(folder.pathOf(NAME), JSON.parse(header))) return { value: null, damaged: true }
    const records: Records = {}
    let value: SavedNight | null = null
    for (const text of lines.slice(0, -1)) {
      const line = decode(text)
      if (!line) return { value, damaged: true }
      for (const [shelf, key, record] of line.entries) {
        if (record === null) delete records[shelf]?.[key]
        else (records[shelf] ??= {})[key] = record
      }
      value = { records, savedAt: line.at }
    }
    // The first line is written atomically, so it cannot have been torn.
    return { value, damaged: value === null }
  })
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
  close(): void
}

export function createJournal(folder: Folder): Journal {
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
      file ??= openSync(folder.pathOf(NAME), 'a', 0o600)
      const text = encode(line)
      writeFileSync(file, text)
      growth += text.length
    },
    rewrite(line) {
      // Windows will not replace a file that is open.
      close()
      folder.replace(NAME, `${JSON.stringify({ format: FORMAT })}\n${encode(line)}`)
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
    close,
  }
}
