import { stringify } from 'csv-stringify/sync'
import { localDate } from '#shared/dates'
import { LANGUAGES, type Language } from '#shared/languages'
import type { Answer, Fields } from '#shared/protocol/commands'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import {
  entriesIn,
  entriesNamed,
  leagueView,
  linesOf,
  personIn,
  type LeagueEntry,
  type ReadonlyNight,
  type SlicedWork,
} from '../engine/index'
import { CSV_WORDS, headingsOf, type Row } from './csv-words'

const ROWS_AT_ONCE = 200

interface Dialect {
  readonly language: Language
  readonly delimiter: string
}

/** Excel splits on a semicolon wherever the decimal mark is a comma. */
function dialectOf(tag: string): Outcome<Dialect> {
  try {
    const { language } = new Intl.Locale(tag)
    const commas = new Intl.NumberFormat([tag, 'en']).format(0.5).includes(',')
    return {
      language: LANGUAGES.find((each) => each === language) ?? 'en',
      delimiter: commas ? ';' : ',',
    }
  } catch {
    return refuse('malformed', 'Check "locale": expected a tag such as de-DE.')
  }
}

/** Excel would run a name that begins with = + - or @. */
function toCsv(rows: readonly Row[], { delimiter }: Dialect, bom = false): string {
  return stringify([...rows], {
    bom,
    delimiter,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
  })
}

export function* exportCsv(
  night: ReadonlyNight,
  fields: Fields<'export'>,
): SlicedWork<Outcome<Answer<'export'>>> {
  const dialect = dialectOf(fields.locale ?? 'en')
  if (isRefusal(dialect)) return dialect
  const table = yield* fields.sheet === 'standings'
    ? standingsRows(night, fields)
    : nightRows(night, fields, dialect.language)
  if (isRefusal(table)) return table

  // Excel needs the byte order mark for accents.
  let csv = toCsv([headingsOf(fields.sheet, dialect.language)], dialect, true)
  for (let row = 0; row < table.rows.length; row += ROWS_AT_ONCE) {
    csv += toCsv(table.rows.slice(row, row + ROWS_AT_ONCE), dialect)
    yield
  }
  return { filename: `rattlecup-${table.name}.csv`, csv }
}

type Rows = SlicedWork<Outcome<{ readonly name: string; readonly rows: readonly Row[] }>>

function* standingsRows(night: ReadonlyNight, { season }: Fields<'export'>): Rows {
  const view = yield* leagueView(night, season)
  if (isRefusal(view)) return view
  const { standings } = view.league
  const rows = standings.map((it) => [it.place, it.name, it.points, it.nights, it.titles])
  return { name: 'standings', rows }
}

function resultRows(night: ReadonlyNight, entry: LeagueEntry): Row[] {
  return linesOf(night, entry).map((it) => [it.place, it.name, it.points, it.games, it.wins])
}

/** One row for each round that a guest played, the final, and the sum of their corrections. */
function roundRows(night: ReadonlyNight, entry: LeagueEntry, language: Language): Row[] {
  const words = CSV_WORDS[language]
  return entry.lines.flatMap(({ player, place, card }) => {
    const person = night.people.get(personIn(night, entry, player))
    if (!person || !card) return []
    const team = entry.teams?.find(({ members }) => members.includes(player))?.name ?? ''
    const parts = [
      ...card.rounds.map((points, index) => [index + 1, points] as const),
      [words.final, card.final] as const,
      [words.correction, card.corrected || null] as const,
    ]
    return parts.flatMap(([round, points]) =>
      points === null ? [] : [[place, person.name, team, round, points]],
    )
  })
}

function teamRows(_night: ReadonlyNight, { teams = [] }: LeagueEntry): Row[] {
  return teams.map((it) => [it.place, it.name, it.members.length, it.score, it.points])
}

function* nightRows(night: ReadonlyNight, fields: Fields<'export'>, language: Language): Rows {
  const { sheet, season, night: id } = fields
  const rowsOf = sheet === 'rounds' ? roundRows : sheet === 'teams' ? teamRows : resultRows
  const inSeason = entriesIn(night, season)
  if (isRefusal(inSeason)) return inSeason
  const named = id ? entriesNamed(night, id) : null
  if (named?.length === 0) return refuse('no-such-entry')

  const rows: Row[] = []
  for (const entry of named ?? inSeason) {
    const date = localDate(entry.startedAt)
    for (const row of rowsOf(night, entry, language)) rows.push([date, ...row])
    yield
  }
  return { name: named?.[0] ? `${sheet}-${localDate(named[0].startedAt)}` : sheet, rows }
}
