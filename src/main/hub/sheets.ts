import { stringify } from 'csv-stringify/sync'
import type { Fields } from '#shared/protocol/commands'
import type { Answer } from '#shared/protocol/messages'
import { isRefusal, refuse } from '#shared/refusals'
import { leagueView, resultsOf, type League, type Outcome } from '../engine/index'

type Row = readonly (string | number)[]

/** Excel needs the byte order mark for accents, and would run a name that begins with = + - or @. */
function sheet(filename: string, rows: readonly Row[]): Answer<'export'> {
  const csv = stringify([...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
  })
  return { filename: `rattlecup-${filename}.csv`, csv }
}

function localDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export function exportSheet(
  league: League,
  { sheet: kind, season, night }: Fields<'export'>,
): Outcome<Answer<'export'>> {
  const view = leagueView(league, season)
  if (isRefusal(view)) return view
  if (kind === 'standings') {
    return sheet('standings', [
      ['Place', 'Name', 'Points', 'Nights', 'Nights won'],
      ...view.standings.map((line) => [
        line.place,
        line.name,
        line.points,
        line.nights,
        line.titles,
      ]),
    ])
  }

  const nights = league.nights.filter((past) =>
    night ? past.id === night : past.season === view.season,
  )
  if (night && !nights[0]) return refuse('no-such-entry')
  return sheet(night && nights[0] ? `results-${localDate(nights[0].startedAt)}` : 'results', [
    ['Date', 'Place', 'Name', 'Points', 'Games', 'Games won'],
    ...nights.flatMap((past) =>
      resultsOf(league, past).map((line) => [
        localDate(past.startedAt),
        line.place,
        line.name,
        line.points,
        line.games,
        line.wins,
      ]),
    ),
  ])
}
