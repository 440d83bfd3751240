import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { writeFileSync as writeAtomically } from 'atomically'
import { errorCode, StartError } from '../start-error'

/** The version of every file that this build writes. */
export const FORMAT = 1

/** A file's contents, as far as they could be read. */
export interface Reading<T> {
  readonly value: T | null
  readonly damaged: boolean
}

/** The data folder. Its files are readable only by the user. */
export interface Folder {
  pathOf(name: string): string
  /** Null for a file that is missing or cannot be read. */
  read<T>(name: string, parse: (bytes: Buffer) => Reading<T>): T | null
  /** Moves damaged files out of the way, and returns their new names. */
  tidy(now: number): string[]
  /** Atomic. Throws rather than overwrite a damaged file. */
  replace(name: string, data: string | Buffer): void
  remove(name: string): void
}

export function createFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 })
}

export function openFolder(path: string): Folder {
  /** Each with whether part of it is in use. */
  const damaged = new Map<string, boolean>()
  const pathOf = (name: string): string => join(path, name)

  function read<T>(name: string, parse: (bytes: Buffer) => Reading<T>): T | null {
    try {
      const reading = parse(readFileSync(pathOf(name)))
      if (reading.damaged) damaged.set(name, reading.value !== null)
      return reading.value
    } catch (error) {
      if (error instanceof StartError) throw error
      if (errorCode(error) !== 'ENOENT' && errorCode(error) !== 'ENOTDIR') damaged.set(name, false)
      return null
    }
  }

  function setAside(name: string, now: number): string {
    const stem = `${name}.damaged-${new Date(now).toISOString().replace(/\D/g, '').slice(0, 14)}`
    let aside = stem
    for (let copy = 2; existsSync(pathOf(aside)); copy++) aside = `${stem}-${copy}`
    // What is in use must still be there if this start fails before it has saved anything.
    if (damaged.get(name)) copyFileSync(pathOf(name), pathOf(aside))
    else renameSync(pathOf(name), pathOf(aside))
    damaged.delete(name)
    return aside
  }

  function tidy(now: number): string[] {
    const moved: string[] = []
    try {
      for (const name of damaged.keys()) moved.push(setAside(name, now))
      // A crash in the middle of a replacement leaves its copy, which may hold hidden dice.
      for (const name of readdirSync(path))
        if (/\.tmp-\d{10}[a-f\d]{6}$/.test(name)) rmSync(pathOf(name))
    } catch {
      // On a read-only disk the files stay where they are, and `replace` leaves them alone.
    }
    return moved
  }

  function replace(name: string, data: string | Buffer): void {
    if (damaged.has(name)) throw new Error(`${name} is damaged and could not be set aside`)
    createFolder(path)
    // Left to fill its copy itself, the library takes a short write on a full disk for a whole one.
    const tmpCreated = (copy: string): void => writeFileSync(copy, data)
    writeAtomically(pathOf(name), undefined, { mode: 0o600, timeout: 200, tmpCreated })
  }

  return { pathOf, read, tidy, replace, remove: (name) => rmSync(pathOf(name), { force: true }) }
}

/** Refuses to start on a file from a newer version, before anything has been written. */
export function checkFormat(path: string, header: unknown): boolean {
  const format = (header as { format?: unknown } | null)?.format
  if (typeof format === 'number' && format > FORMAT) {
    throw new StartError(`${path} is from a newer Rattlecup. Update the app, or use --data-dir.`)
  }
  return format === FORMAT
}
