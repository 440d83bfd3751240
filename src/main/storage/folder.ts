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
import { rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { writeFileSync as writeAtomically } from 'atomically'
import { errorCode, StartError } from '../start-error'

/** The version of every file that this build writes. */
export const FORMAT = 2

/** Ends the name of a damaged file whose place a good copy took. */
export const RESTORED = '.restored'

/** A file's contents, as far as they could be read. */
export interface FileContents<T> {
  readonly value: T | null
  readonly damaged: boolean
  /** The value is a good copy's. */
  readonly restored?: boolean
}

/** The data folder. Its files are readable only by the user. */
export interface Folder {
  pathOf(name: string): string
  names(): string[]
  /** Null for a file that is missing or cannot be read. */
  read<T>(name: string, parse: (bytes: Buffer) => FileContents<T>): T | null
  /** Moves damaged files out of the way, and returns their new names. */
  tidy(now: number): string[]
  /** Every damaged file that has been moved out of the way, by this start or an earlier one. */
  setAside(): string[]
  /** Atomic. Throws rather than overwrite a damaged file. */
  replace(name: string, data: string | Buffer): void
  /** As `replace`, for a large file. Other work goes on between its pieces. */
  replaceInPieces(name: string, pieces: Iterable<string>): Promise<void>
  remove(name: string): void
}

export function timeInName(time: number): string {
  return new Date(time).toISOString().replace(/\D/g, '').slice(0, 14)
}

export function createFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 })
}

export function openFolder(path: string): Folder {
  const damaged = new Map<string, FileContents<unknown>>()
  const pathOf = (name: string): string => join(path, name)

  function read<T>(name: string, parse: (bytes: Buffer) => FileContents<T>): T | null {
    try {
      const contents = parse(readFileSync(pathOf(name)))
      if (contents.damaged) damaged.set(name, contents)
      return contents.value
    } catch (error) {
      if (error instanceof StartError) throw error
      if (errorCode(error) !== 'ENOENT' && errorCode(error) !== 'ENOTDIR')
        damaged.set(name, { value: null, damaged: true })
      return null
    }
  }

  function moveAside(
    name: string,
    { value, restored }: FileContents<unknown>,
    now: number,
  ): string {
    const stem = `${name}.damaged-${timeInName(now)}`
    const ending = restored ? RESTORED : ''
    let aside = stem + ending
    for (let copy = 2; existsSync(pathOf(aside)); copy++) aside = `${stem}-${copy}${ending}`
    // What is in use must still be there if this start fails before it has saved anything.
    if (value !== null) copyFileSync(pathOf(name), pathOf(aside))
    else renameSync(pathOf(name), pathOf(aside))
    damaged.delete(name)
    return aside
  }

  function names(): string[] {
    try {
      return readdirSync(path)
    } catch {
      return []
    }
  }

  function tidy(now: number): string[] {
    const moved: string[] = []
    try {
      for (const [name, contents] of damaged) moved.push(moveAside(name, contents, now))
      // A crash in the middle of a replacement leaves its copy, which may hold hidden dice.
      for (const name of names()) if (/\.tmp(-\d{10}[a-f\d]{6})?$/.test(name)) rmSync(pathOf(name))
    } catch {
      // On a read-only disk the files stay where they are, and `replace` leaves them alone.
    }
    return moved
  }

  function prepare(name: string): void {
    if (damaged.has(name)) throw new Error(`${name} is damaged and could not be set aside`)
    createFolder(path)
  }

  function replace(name: string, data: string | Buffer): void {
    prepare(name)
    // Left to fill its copy itself, the library takes a short write on a full disk for a whole one.
    const tmpCreated = (copy: string): void => writeFileSync(copy, data)
    writeAtomically(pathOf(name), undefined, { mode: 0o600, timeout: 200, tmpCreated })
  }

  async function replaceInPieces(name: string, pieces: Iterable<string>): Promise<void> {
    prepare(name)
    const copy = pathOf(`${name}.tmp`)
    try {
      await writeFile(copy, pieces, { mode: 0o600, flush: true })
      await rename(copy, pathOf(name))
    } finally {
      await rm(copy, { force: true })
    }
  }

  return {
    pathOf,
    names,
    read,
    tidy,
    setAside: () => names().filter((name) => /\.damaged-\d{14}/.test(name)),
    replace,
    replaceInPieces,
    remove: (name) => rmSync(pathOf(name), { force: true }),
  }
}

/** Throws for a file with no format, and refuses to start on one from a newer version. */
export function formatOf(path: string, header: unknown): number {
  const format = (header as { format?: unknown } | null)?.format
  if (typeof format !== 'number' || format < 1) throw new Error(`${path} names no format`)
  if (format > FORMAT) {
    throw new StartError(`${path} is from a newer Rattlecup. Update the app, or use --data-dir.`)
  }
  return format
}
