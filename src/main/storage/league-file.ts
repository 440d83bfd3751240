import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import {
  appearanceKey,
  CELL_KEY,
  SCHEMAS,
  type CollectionName,
  type ReadonlyNight,
  type Snapshot,
} from '../engine/index'
import { StartError } from '../start-error'
import { parseJson } from './documents'
import { FORMAT, formatOf, type Folder } from './folder'
import { migrateLeague } from './format-1/league'

const LEAGUE = 'league.json'
/** Written straight after the league, so that one damaged file loses nothing. */
const COPY = 'league.copy.json'

export const LEAGUE_COLLECTIONS: CollectionName[] = ['league', 'people', 'entries', 'appearances']

/** About how many characters are serialised before play gets a turn. */
const PIECE = 128 * 1024

const StoredLeague = v.object({
  ...SCHEMAS.league.entries,
  people: v.array(SCHEMAS.people),
  entries: v.array(SCHEMAS.entries),
  appearances: v.array(SCHEMAS.appearances),
})

/** Null for a file that is missing or damaged. */
function tryToRead(path: string, bytes?: Buffer): Snapshot | null {
  try {
    const json = parseJson(bytes ?? readFileSync(path))
    const { people, entries, appearances, ...league } = v.parse(
      StoredLeague,
      formatOf(path, json) === 1 ? migrateLeague(json) : json,
    )
    return {
      league: { [CELL_KEY]: league },
      people: Object.fromEntries(people.map((person) => [person.id, person])),
      entries: Object.fromEntries(entries.map((entry) => [entry.id, entry])),
      appearances: Object.fromEntries(appearances.map((each) => [appearanceKey(each), each])),
    }
  } catch (error) {
    if (error instanceof StartError) throw error
    return null
  }
}

/** The copy stands in for a league that is damaged, unreadable or missing. */
export function readLeague(folder: Folder): Snapshot | null {
  const league = folder.read(LEAGUE, (bytes) => {
    const value = tryToRead(folder.pathOf(LEAGUE), bytes)
    if (value) return { value, damaged: false }
    const copy = tryToRead(folder.pathOf(COPY))
    return { value: copy, damaged: true, restored: copy !== null }
  })
  return league ?? tryToRead(folder.pathOf(COPY))
}

/** Writes the league as it stands at the call. Records never change, so play can go on meanwhile. */
export async function writeLeague(folder: Folder, night: ReadonlyNight): Promise<void> {
  const head = { format: FORMAT, ...night.league.value }
  const lists = {
    people: night.people.all(),
    entries: night.entries.all(),
    appearances: night.appearances.all(),
  }
  for (const file of [LEAGUE, COPY]) await folder.replaceInPieces(file, pieces(head, lists))
}

/** One JSON object, with a record on each line. */
export function* pieces(head: object, lists: Record<string, readonly object[]>): Generator<string> {
  let piece = JSON.stringify(head).slice(0, -1)
  for (const [name, records] of Object.entries(lists)) {
    piece += `,\n"${name}":[`
    for (const [index, record] of records.entries()) {
      piece += `${index ? ',' : ''}\n${JSON.stringify(record)}`
      if (piece.length < PIECE) continue
      yield piece
      piece = ''
    }
    piece += ']'
  }
  yield `${piece}}\n`
}
