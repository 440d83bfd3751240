import { CELL_KEY, type Change, type Clock, type Records, type Table } from '../engine/index'
import { LEAGUE, SETTINGS, writeDocument, type Document } from './documents'
import type { Folder } from './folder'
import { createJournal, type Entry } from './journal'

/** Shelves that outlast a night, each in a file of its own. The rest go in the journal. */
export const DOCUMENTS: Record<string, Document<unknown>> = { league: LEAGUE, settings: SETTINGS }

const SYNC_DELAY = 1000
const RETRY_DELAY = 5000
const MOST_GROWTH = 4 * 1024 * 1024

export interface SaverOptions {
  readonly folder: Folder
  readonly clock: Clock
  readonly snapshot: () => Records
  /** Told when saving stops working, and with null when it works again. */
  readonly onTrouble: (error: unknown) => void
}

export interface Saver {
  /** Never throws: if the disk fails, play goes on. */
  save(changes: readonly Change[]): void
  close(): void
}

/** Saves everything at once, and each change from then on. */
export function startSaver({ folder, clock, snapshot, onTrouble }: SaverOptions): Saver {
  const journal = createJournal(folder)
  let failing = false
  let cancel: (() => void) | null = null

  function later(delay: number, run: () => void): void {
    cancel?.()
    cancel = clock.after(delay, () => {
      cancel = null
      run()
    })
  }

  function fail(error: unknown): void {
    later(RETRY_DELAY, saveAll)
    if (failing) return
    failing = true
    onTrouble(error)
  }

  function compact(): void {
    const entries = Object.entries(snapshot())
      .filter(([shelf]) => !DOCUMENTS[shelf])
      .flatMap(([shelf, records]) =>
        Object.entries(records).map(([key, value]): Entry => [shelf, key, value]),
      )
    journal.rewrite({ at: clock.now(), entries })
  }

  function saveAll(): void {
    try {
      const records = snapshot()
      for (const [shelf, document] of Object.entries(DOCUMENTS)) {
        writeDocument(folder, document, records[shelf]?.[CELL_KEY])
      }
      compact()
    } catch (error) {
      return fail(error)
    }
    if (!failing) return
    failing = false
    onTrouble(null)
  }

  // Documents go first: a crash in between then records a night twice, which is harmless, not never.
  function write(changes: readonly Change[]): void {
    const entries: Entry[] = []
    for (const { shelf, key, after } of changes) {
      const document = DOCUMENTS[shelf]
      if (document) writeDocument(folder, document, after)
      else entries.push([shelf, key, after])
    }
    if (changes.some(endsGame) || journal.growth > MOST_GROWTH) return compact()
    if (entries.length === 0) return
    journal.append({ at: clock.now(), entries })
    if (!cancel) later(SYNC_DELAY, () => journal.sync(fail))
  }

  saveAll()
  return {
    save(changes) {
      try {
        if (!failing) write(changes)
      } catch (error) {
        fail(error)
      }
    },
    close() {
      if (failing) saveAll()
      cancel?.()
      journal.close()
    },
  }
}

/** Compacting then is what purges a game's hidden dice. */
function endsGame(change: Change): boolean {
  const { shelf, before, after } = change as Change<Table>
  return shelf === 'tables' && before?.over === false && after?.over !== false
}
