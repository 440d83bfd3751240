import type { Notice } from '#shared/protocol/room'
import { CELL_KEY, type Clock, type Engine, type Records } from '../engine/index'
import { CERTIFICATE, LOGO, readDocument, writeDocument, type Document } from './documents'
import { createFolder, openFolder } from './folder'
import { readJournal } from './journal'
import { lockFolder } from './lock'
import { DOCUMENTS, startSaver, type Saver } from './saver'

/** A value with a file of its own. Setting it never throws. */
export interface Kept<T> {
  readonly value: T | null
  /** Returns whether it reached the disk. */
  set(value: T | null): boolean
}

export interface Store {
  readonly records: Records
  /** When the saved night last changed, or null if there is none. */
  readonly savedAt: number | null
  readonly certificate: Kept<{ readonly cert: string; readonly key: string }>
  readonly logo: Kept<{ readonly base64: string }>
  notices(): Notice[]
  /** Saves every change from now on. `onNotice` is called when the notices change. */
  follow(engine: Engine, onNotice: () => void): void
  close(): void
}

export async function openStore(
  path: string,
  clock: Clock,
  warn: (line: string) => void,
): Promise<Store> {
  try {
    createFolder(path)
  } catch {
    // The first save fails too, and tells the host.
  }
  const unlock = await lockFolder(path)
  try {
    return load(path, clock, warn, unlock)
  } catch (error) {
    unlock()
    throw error
  }
}

function load(path: string, clock: Clock, warn: (line: string) => void, unlock: () => void): Store {
  const folder = openFolder(path)
  let saver: Saver | undefined
  let saving = true

  function keep<T>(document: Document<T>): Kept<T> {
    let current = readDocument(folder, document)
    return {
      get value() {
        return current
      },
      set(value) {
        current = value
        try {
          if (value === null) folder.remove(document.name)
          else writeDocument(folder, document, value)
          return true
        } catch {
          return false
        }
      },
    }
  }

  const night = readJournal(folder)
  const records = { ...night?.records }
  for (const [shelf, document] of Object.entries(DOCUMENTS)) {
    const value = readDocument(folder, document)
    if (value) records[shelf] = { [CELL_KEY]: value }
  }
  const [certificate, logo] = [keep(CERTIFICATE), keep(LOGO)]

  const setAside = folder.tidy(clock.now())
  for (const file of setAside) warn(`A damaged file was set aside as ${folder.pathOf(file)}.`)

  return {
    records,
    savedAt: night?.savedAt ?? null,
    certificate,
    logo,
    notices: () => [
      ...(saving ? [] : [{ kind: 'not-saving' as const }]),
      ...setAside.map((file) => ({ kind: 'set-aside' as const, file })),
    ],
    follow(engine, onNotice) {
      const onTrouble = (error: unknown): void => {
        saving = error === null
        warn(
          saving
            ? 'The night is being saved again.'
            : `The night is not being saved: ${(error as Error).message}`,
        )
        onNotice()
      }
      saver = startSaver({ folder, clock, snapshot: engine.snapshot, onTrouble })
      engine.subscribe(saver.save)
    },
    close() {
      saver?.close()
      unlock()
    },
  }
}
