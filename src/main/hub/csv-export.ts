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
  type ReadonlyNight,
  type SlicedWork,
} from '../engine/index'

type Sheet = Fields<'export'>['sheet']
type Row = readonly (string | number)[]

/** All but the English are machine-translated. */
const HEADINGS: Record<Language, Record<Sheet, Row>> = {
  en: {
    standings: ['Place', 'Name', 'Points', 'Nights', 'Nights won'],
    results: ['Date', 'Place', 'Name', 'Points', 'Games', 'Games won'],
  },
  es: {
    standings: ['Puesto', 'Nombre', 'Puntos', 'Noches', 'Noches ganadas'],
    results: ['Fecha', 'Puesto', 'Nombre', 'Puntos', 'Partidas', 'Partidas ganadas'],
  },
  de: {
    standings: ['Platz', 'Name', 'Punkte', 'Abende', 'Gewonnene Abende'],
    results: ['Datum', 'Platz', 'Name', 'Punkte', 'Spiele', 'Gewonnene Spiele'],
  },
  fr: {
    standings: ['Place', 'Nom', 'Points', 'Soirées', 'Soirées gagnées'],
    results: ['Date', 'Place', 'Nom', 'Points', 'Parties', 'Parties gagnées'],
  },
  zh: {
    standings: ['名次', '名字', '积分', '参加晚数', '夺冠晚数'],
    results: ['日期', '名次', '名字', '积分', '局数', '获胜局数'],
  },
}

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
  const table = yield* (fields.sheet === 'standings' ? standingsRows : resultRows)(night, fields)
  if (isRefusal(table)) return table

  // Excel needs the byte order mark for accents.
  let csv = toCsv([HEADINGS[dialect.language][fields.sheet]], dialect, true)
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

function* resultRows(night: ReadonlyNight, { season, night: id }: Fields<'export'>): Rows {
  const inSeason = entriesIn(night, season)
  if (isRefusal(inSeason)) return inSeason
  const named = id ? entriesNamed(night, id) : null
  if (named?.length === 0) return refuse('no-such-entry')

  const rows: Row[] = []
  for (const entry of named ?? inSeason) {
    const date = localDate(entry.startedAt)
    for (const { place, name, points, games, wins } of linesOf(night, entry))
      rows.push([date, place, name, points, games, wins])
    yield
  }
  return { name: named?.[0] ? `results-${localDate(named[0].startedAt)}` : 'results', rows }
}
