import {
  CELL_KEY,
  resultKey,
  type Event,
  type Fixture,
  type Records,
  type Result,
} from '../engine/index'
import { readDocument, SETTINGS } from './documents'
import type { Folder } from './folder'
import { migrateNight } from './format-1/night'
import { applyWrites, readJournal } from './journal'
import { readLeague } from './league-file'
import { NIGHT, RESULTS } from './saver'

/** Each file is read by its own format, so a folder opens at any point of a migration. */
export function loadRecords(folder: Folder): Records {
  const [night, results] = [readJournal(folder, NIGHT), readJournal(folder, RESULTS)]
  const settings = readDocument(folder, SETTINGS)
  const records = readLeague(folder) ?? {}
  if (settings) records.settings = { [CELL_KEY]: settings }
  if (!night) return records
  if (night.format === 1)
    return { ...records, ...migrateNight(applyWrites({}, night.writes), night.savedAt) }

  applyWrites(records, night.writes)
  const saved = applyWrites({}, results?.writes ?? []).results ?? {}
  return { ...records, results: settled(records, saved as Record<string, Result>) }
}

/** A crash can leave the result of a game that the night has yet to end, or of an earlier night. */
function settled(records: Records, results: Record<string, Result>): Record<string, Result> {
  const events = (records.events ?? {}) as Record<string, Event>
  const logs = Object.values(records.logs ?? {}) as { fixture: Fixture | null }[]
  const inPlay = logs.flatMap(({ fixture }) => (fixture ? resultKey(fixture) : []))
  return Object.fromEntries(
    Object.entries(results).filter(
      ([key, { event, number }]) => number < (events[event]?.begun ?? 0) && !inPlay.includes(key),
    ),
  )
}
