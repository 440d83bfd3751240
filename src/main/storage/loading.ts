import { CELL_KEY, resultKey, SCHEMAS, type Snapshot } from '../engine/index'
import { readDocument, SETTINGS } from './documents'
import type { Folder } from './folder'
import { migrateNight, OLD_SCHEMAS } from './format-1/night'
import { readJournal, replay, type Schemas } from './journal'
import { readLeague } from './league-file'
import { NIGHT, RESULTS } from './saver'

/** Each file is read by its own format, so a folder opens at any point of a migration. */
export function loadRecords(folder: Folder): Snapshot {
  const schemasOf = (format: number): Schemas => (format === 1 ? OLD_SCHEMAS : SCHEMAS)
  const night = readJournal(folder, NIGHT, schemasOf)
  const results = readJournal(folder, RESULTS, schemasOf)
  const settings = readDocument(folder, SETTINGS)
  const records = readLeague(folder) ?? {}
  if (settings) records.settings = { [CELL_KEY]: settings }
  if (!night) return records
  if (night.format === 1) return { ...records, ...migrateNight(replay({}, night), night.savedAt) }

  replay(records, night)
  return {
    ...records,
    results: settledResults(records, results ? replay<Snapshot>({}, results) : {}),
  }
}

/** A crash can leave the result of a game that the night has yet to end, or of an earlier night. */
function settledResults(
  { events = {}, logs = {} }: Snapshot,
  { results = {} }: Snapshot,
): Snapshot['results'] {
  const inPlay = Object.values(logs).flatMap(({ fixture }) => (fixture ? resultKey(fixture) : []))
  return Object.fromEntries(
    Object.entries(results).filter(
      ([key, { event, number }]) => number < (events[event]?.begun ?? 0) && !inPlay.includes(key),
    ),
  )
}
