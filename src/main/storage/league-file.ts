import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { appearanceKey, CELL_KEY, type Night, type Records } from '../engine/index'
import { StartError } from '../start-error'
import { parseJson } from './documents'
import { FORMAT, formatOf, type Folder } from './folder'
import { migrateLeague } from './format-1/league'

const LEAGUE = 'league.json'
/** Written straight after the league, so that one damaged file loses nothing. */
const COPY = 'league.copy.json'

export const LEAGUE_SHELVES = ['league', 'people', 'entries', 'appearances']

/** About how many characters are serialised before play gets a turn. */
const PIECE = 128 * 1024

const [id, name, number, words] = [v.string(), v.string(), v.number(), v.array(v.string())]

const StoredLeague = v.object({
  seasons: v.pipe(v.array(v.object({ id, name, startedAt: number })), v.nonEmpty()),
  deletions: number,
  people: v.array(v.object({ id, name, readings: words })),
  entries: v.array(
    v.object({
      id,
      night: id,
      season: id,
      kind: v.nullable(v.picklist(['casual', 'knockout'])),
      finished: v.boolean(),
      startedAt: number,
      games: number,
      lines: v.array(
        v.object({ player: id, place: number, points: number, games: number, wins: number }),
      ),
    }),
  ),
  appearances: v.array(
    v.object({ night: id, player: id, person: id, phones: words, borrowed: v.boolean() }),
  ),
})

export type StoredLeague = v.InferOutput<typeof StoredLeague>

function parse(path: string, bytes: Buffer): Records {
  const json = parseJson(bytes)
  const { people, entries, appearances, ...league } =
    formatOf(path, json) === 1 ? migrateLeague(json) : v.parse(StoredLeague, json)
  return {
    league: { [CELL_KEY]: league },
    people: Object.fromEntries(people.map((person) => [person.id, person])),
    entries: Object.fromEntries(entries.map((entry) => [entry.id, entry])),
    appearances: Object.fromEntries(appearances.map((each) => [appearanceKey(each), each])),
  }
}

/** Null for a file that is missing or damaged. */
function attempt(path: string, bytes: () => Buffer): Records | null {
  try {
    return parse(path, bytes())
  } catch (error) {
    if (error instanceof StartError) throw error
    return null
  }
}

/** The copy stands in for a league that is damaged, unreadable or missing. */
export function readLeague(folder: Folder): Records | null {
  const readCopy = (): Records | null =>
    attempt(folder.pathOf(COPY), () => readFileSync(folder.pathOf(COPY)))
  const league = folder.read(LEAGUE, (bytes) => {
    const value = attempt(folder.pathOf(LEAGUE), () => bytes)
    if (value) return { value, damaged: false }
    const copy = readCopy()
    return { value: copy, damaged: true, restored: copy !== null }
  })
  return league ?? readCopy()
}

/** Writes the league as it stands at the call. Records never change, so play can go on meanwhile. */
export async function writeLeague(folder: Folder, night: Night): Promise<void> {
  const head = { format: FORMAT, ...night.league.value }
  const lists = {
    people: night.people.all(),
    entries: night.entries.all(),
    appearances: night.appearances.all(),
  }
  for (const file of [LEAGUE, COPY]) await folder.replaceInPieces(file, pieces(head, lists))
}

/** One JSON object, with a record on each line. */
function* pieces(head: object, lists: Record<string, readonly object[]>): Generator<string> {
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
