import { isCrowd, type Change, type Clock, type CollectionName, type Engine } from '../engine/index'
import { SETTINGS, writeDocument } from './documents'
import { RESTORED, type Folder } from './folder'
import { dropOldCopies, keepOldCopies } from './format-1/copies'
import { createJournal, writesOf, type Write } from './journal'
import { deleteFromKeptBackups } from './kept-backups'
import { LEAGUE_COLLECTIONS, writeLeague } from './league-file'

export const NIGHT = 'night.journal'
/** Apart from the night, which is rewritten after every game and must not grow with them. */
export const RESULTS = 'results.journal'

const SYNC_DELAY = 1000
const RETRY_DELAY = 5000
/** In a crowd, the games that end within this long are purged from the journal together. */
const PURGE_DELAY = 20_000
const MOST_GROWTH = 4 * 1024 * 1024
/** Rewriting costs more in a larger room, so it is put off for longer. */
const GROWTH_A_PLAYER = 32 * 1024

export interface SaverOptions {
  readonly folder: Folder
  readonly clock: Clock
  readonly engine: Engine
  /** Told when saving stops working, and with null when it works again. */
  readonly onTrouble: (error: unknown) => void
}

export interface Saver {
  /** Never throws: if the disk fails, play goes on. */
  save(changes: readonly Change[]): void
  close(): Promise<void>
}

const hasOwnFile = (collection: CollectionName): boolean =>
  collection === 'settings' || collection === 'results'

/** Saves everything at once, and each change from then on. */
export async function startSaver(options: SaverOptions): Promise<Saver> {
  const { folder, clock, engine, onTrouble } = options
  const { night } = engine
  const [journal, results] = [createJournal(folder, NIGHT), createJournal(folder, RESULTS)]
  /** The league is written in the background. Until it has a change, the journal keeps it. */
  const unfiled = new Map<string, Write>()
  let background = Promise.resolve()
  let failing = false
  /** A person has been deleted, and old copies may still name them. */
  let purging = false
  let cancel: (() => void) | null = null
  let cancelPurge: (() => void) | null = null

  function later(delay: number, run: () => void): void {
    cancel?.()
    cancel = clock.after(delay, () => {
      cancel = null
      run()
    })
  }

  function fail(error: unknown): void {
    later(RETRY_DELAY, () => inTurn(saveAll))
    if (failing) return
    failing = true
    onTrouble(error)
  }

  function inTurn(work: () => Promise<void>): Promise<void> {
    return (background = background.then(work).catch(fail))
  }

  function compact(): void {
    cancelPurge?.()
    cancelPurge = null
    const tonight = engine.snapshot((it) => !hasOwnFile(it) && !LEAGUE_COLLECTIONS.includes(it))
    journal.rewrite({ at: clock.now(), entries: [...writesOf(tonight), ...unfiled.values()] })
  }

  function compactLate(): void {
    cancelPurge = null
    try {
      if (!failing) compact()
    } catch (error) {
      fail(error)
    }
  }

  function rewriteResults(): void {
    const entries = writesOf(engine.snapshot((collection) => collection === 'results'))
    results.rewrite({ at: clock.now(), entries })
  }

  async function fileLeague(): Promise<void> {
    const filing = [...unfiled]
    await writeLeague(folder, night)
    for (const [key, write] of filing) if (unfiled.get(key) === write) unfiled.delete(key)
  }

  async function catchUpLeague(): Promise<void> {
    if (failing || unfiled.size === 0) return
    await fileLeague()
    if (!failing) compact()
  }

  async function saveAll(): Promise<void> {
    if (night.league.value.deletions === 0) keepOldCopies(folder)
    else dropOldCopies(folder)
    purge()
    await fileLeague()
    writeDocument(folder, SETTINGS, night.settings.value)
    rewriteResults()
    compact()
    if (!failing) return
    failing = false
    onTrouble(null)
    void inTurn(catchUpLeague)
  }

  // A result counts only once the night says that its game is over, so it is saved first.
  function write(changes: readonly Change[]): void {
    const written = changes.filter(({ collection, after }) => collection === 'results' && after)
    const cleared = changes.some(({ collection, after }) => collection === 'results' && !after)
    const deleted = changes.some(deletesPerson)
    purge()
    if (changes.some(({ collection }) => collection === 'settings'))
      writeDocument(folder, SETTINGS, night.settings.value)
    if (written.length > 0) {
      results.append({ at: clock.now(), entries: written.map(writeOf) })
      results.syncNow()
    }

    const entries = changes.filter(({ collection }) => !hasOwnFile(collection)).map(writeOf)
    const ended = changes.some(endsGame)
    const othersPlay = ended && isCrowd(night) && night.tables.all().some(({ over }) => !over)
    if (othersPlay) cancelPurge ??= clock.after(PURGE_DELAY, compactLate)
    const outgrown = journal.growth > Math.max(MOST_GROWTH, GROWTH_A_PLAYER * night.players.size)
    if (cleared || deleted || (ended && !othersPlay) || outgrown) compact()
    else if (entries.length > 0) {
      journal.append({ at: clock.now(), entries })
      if (!cancel) later(SYNC_DELAY, () => journal.sync(fail))
    }
    if (cleared) rewriteResults()
  }

  function purge(): void {
    if (!purging) return
    dropOldCopies(folder)
    for (const name of folder.setAside()) if (name.endsWith(RESTORED)) folder.remove(name)
    purging = false
  }

  await inTurn(saveAll)
  return {
    save(changes) {
      const league = changes.filter(({ collection }) => LEAGUE_COLLECTIONS.includes(collection))
      for (const change of league)
        unfiled.set(`${change.collection}/${change.key}`, writeOf(change))
      purging ||= league.some(deletesPerson)
      if (league.length > 0) void inTurn(catchUpLeague)
      for (const person of deletedPeople(league))
        void inTurn(() => deleteFromKeptBackups(folder, person))
      try {
        if (!failing) write(changes)
      } catch (error) {
        fail(error)
      }
    },
    async close() {
      await inTurn(() => (failing ? saveAll() : catchUpLeague()))
      await background
      if (cancelPurge) {
        cancelPurge()
        compactLate()
      }
      cancel?.()
      journal.close()
      results.close()
    },
  }
}

function writeOf({ collection, key, after }: Change): Write {
  return [collection, key, after]
}

/** Compacting then is what purges a game's hidden dice. */
function endsGame({ collection, before, after }: Change): boolean {
  return collection === 'tables' && before?.over === false && after?.over !== false
}

function deletesPerson({ collection, before, after }: Change): boolean {
  return collection === 'league' && before?.deletions !== after?.deletions
}

/** On request, unlike those who go by a merge or a restore. */
function deletedPeople(changes: readonly Change[]): string[] {
  if (!changes.some(deletesPerson)) return []
  return changes
    .filter(({ collection, after }) => collection === 'people' && !after)
    .map(({ key }) => key)
}
