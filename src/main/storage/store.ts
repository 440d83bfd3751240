import type { Notice } from '#shared/protocol/room'
import type { Clock, Engine, Snapshot } from '../engine/index'
import { backupPieces, readBackup, type Backup } from './backup-file'
import {
  CERTIFICATE,
  LOGO,
  readDocument,
  SLIDES,
  writeDocument,
  type JsonFile,
  type StoredSlide,
} from './documents'
import { createFolder, openFolder, RESTORED } from './folder'
import { keepBackup } from './kept-backups'
import { loadRecords } from './loading'
import { lockFolder } from './lock'
import { startSaver, type Saver } from './saver'

/** A value with a file of its own. Setting it never throws. */
export interface StoredValue<T> {
  readonly value: T | null
  /** Returns whether it reached the disk. */
  set(value: T | null): boolean
}

export interface Store {
  readonly records: Snapshot
  readonly certificate: StoredValue<{ readonly cert: string; readonly key: string }>
  readonly logo: StoredValue<{ readonly base64: string }>
  readonly slides: readonly StoredValue<StoredSlide>[]
  readonly backups: {
    readonly write: typeof backupPieces
    readonly read: typeof readBackup
    keep(backup: Backup): Promise<string>
  }
  notices(): Notice[]
  /** Saves everything, and each change from then on. `onNotice` is told when the notices change. */
  follow(engine: Engine, onNotice: () => void): Promise<void>
  close(): Promise<void>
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

  function keep<T>(document: JsonFile<T>): StoredValue<T> {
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

  const records = loadRecords(folder)
  const [certificate, logo] = [keep(CERTIFICATE), keep(LOGO)]
  const slides = SLIDES.map(keep)

  for (const file of folder.tidy(clock.now()))
    warn(`A damaged file was set aside as ${folder.pathOf(file)}.`)
  // The files themselves are the record, so the host is told at every start until they dismiss it.
  const setAside = folder
    .setAside()
    .map((file): Notice => ({ kind: 'set-aside', file, restored: file.endsWith(RESTORED) }))

  return {
    records,
    certificate,
    logo,
    slides,
    backups: { write: backupPieces, read: readBackup, keep: (it) => keepBackup(folder, it) },
    notices: () => [...(saving ? [] : [{ kind: 'not-saving' as const }]), ...setAside],
    async follow(engine, onNotice) {
      const onTrouble = (error: unknown): void => {
        saving = error === null
        warn(
          saving
            ? 'The night is being saved again.'
            : `The night is not being saved: ${(error as Error).message}`,
        )
        onNotice()
      }
      saver = await startSaver({ folder, clock, engine, onTrouble })
      engine.subscribe(saver.save)
    },
    async close() {
      await saver?.close()
      unlock()
    },
  }
}
