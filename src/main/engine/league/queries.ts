import { LIMITS } from '#shared/limits'
import type { Answer } from '#shared/protocol/commands'
import type {
  LeagueStanding,
  NightHeading,
  NightResult,
  PersonHeading,
  PersonView,
  Season,
  TeamLeagueStanding,
} from '#shared/protocol/league'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import type { ReadonlyNight } from '../night'
import { readingsOf } from '../people/names'
import type { LeagueEntry } from '../records/league'
import { currentSeason, entriesOf, lastPlayed, personIn } from './lookups'
import { createSums } from './season-table'

const ON_THE_BOARD = 10

/** Work that grows with the league. Each `yield` is a moment at which play may go first. */
export type SlicedWork<T> = Generator<void, T>

/** One line a person, best first. */
export function linesOf(night: ReadonlyNight, entry: LeagueEntry): NightResult[] {
  const lines = new Map<string, NightResult>()
  for (const { player, place, points, games, wins } of entry.lines) {
    const person = night.people.get(personIn(night, entry, player))
    if (person && !lines.has(person.id))
      lines.set(person.id, { person: person.id, name: person.name, place, points, games, wins })
  }
  return [...lines.values()]
}

/** Oldest first. */
export function entriesIn(
  night: ReadonlyNight,
  season = currentSeason(night),
): Outcome<LeagueEntry[]> {
  if (!night.league.value.seasons.some(({ id }) => id === season)) return refuse('no-such-entry')
  return night.entries.all().filter((entry) => entry.season === season)
}

/** By its own id, or all of a night's by the night's. */
export function entriesNamed(night: ReadonlyNight, id: string): LeagueEntry[] {
  const entry = night.entries.get(id)
  return entry ? [entry] : night.find.entriesByNight(id)
}

export function* leagueView(
  night: ReadonlyNight,
  season = currentSeason(night),
): SlicedWork<Outcome<Answer<'league'>>> {
  const { seasons } = night.league.value
  const entries = entriesIn(night, season)
  if (isRefusal(entries)) return entries
  const nights: NightHeading[] = []
  const standings = yield* tableOf(
    night,
    entries,
    ({ id, startedAt, kind, finished, games }, lines) => {
      const winners = lines.filter(({ place }) => place === 1).map(({ name }) => name)
      nights.push({ id, startedAt, kind, finished, games, guests: lines.length, winners })
    },
  )
  const teams = yield* teamTableOf(night, entries)
  return { league: { seasons, season, standings, teams, nights: nights.reverse() } }
}

/** The table that these entries make. `visit` is shown each one's lines on the way. */
export function* tableOf(
  night: ReadonlyNight,
  entries: readonly LeagueEntry[],
  visit?: (entry: LeagueEntry, lines: readonly NightResult[]) => void,
): SlicedWork<LeagueStanding[]> {
  const sums = createSums()
  for (const entry of entries) {
    const lines = linesOf(night, entry)
    visit?.(entry, lines)
    for (const line of lines) sums.add(line.person, entry.night, line)
    yield
  }
  const table = sums.table(seasonOf(night, entries))
  yield
  return table.map(({ key, ...line }) => ({ person: key, ...line }))
}

function seasonOf(night: ReadonlyNight, [entry]: readonly LeagueEntry[]): Season | undefined {
  return night.league.value.seasons.find(({ id }) => id === entry?.season)
}

function* teamTableOf(
  night: ReadonlyNight,
  entries: readonly LeagueEntry[],
): SlicedWork<TeamLeagueStanding[]> {
  const sums = createSums()
  for (const entry of entries.filter(({ teams }) => teams)) {
    for (const team of entry.teams ?? [])
      sums.add(readingsOf(team.name)[0] ?? '', entry.night, team)
    yield
  }
  return sums.table(seasonOf(night, entries)).map(({ key, ...line }) => line)
}

export function* seasonBoard(night: ReadonlyNight): SlicedWork<Outcome<Answer<'board'>>> {
  const view = yield* leagueView(night)
  const season = night.league.value.seasons.at(-1)
  if (isRefusal(view) || !season) return refuse('no-such-entry')
  const standings = view.league.standings.slice(0, ON_THE_BOARD).map(({ person, ...line }) => line)
  return { board: { season, standings, teams: view.league.teams.slice(0, ON_THE_BOARD) } }
}

export function* findPeople(night: ReadonlyNight, text: string): SlicedWork<Answer<'find-people'>> {
  const unaccented = (reading: string): string => reading.replace(/\p{M}/gu, '')
  const sought = readingsOf(text).map(unaccented)
  const found: PersonHeading[] = []
  for (const { id, name, readings } of night.people.all()) {
    if (readings.map(unaccented).some((reading) => sought.some((part) => reading.includes(part))))
      found.push({ person: id, name, entries: 0, playedAt: lastPlayed(night, id) })
    yield
  }
  const latest = found
    .sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0))
    .slice(0, LIMITS.peopleFound)
  const people: PersonHeading[] = []
  for (const heading of latest) {
    yield
    people.push({ ...heading, entries: nightsOf(night, heading.person).length })
  }
  return { people, more: found.length - people.length }
}

export function personView(night: ReadonlyNight, id: string): Outcome<Answer<'person'>> {
  const person = night.people.get(id)
  if (!person) return refuse('no-such-entry')
  return { person: { person: id, name: person.name, nights: nightsOf(night, id) } }
}

/** Newest first, with the better line where two players of one event are the same person. */
function nightsOf(night: ReadonlyNight, person: string): PersonView['nights'] {
  const history = new Map<string, PersonView['nights'][number]>()
  for (const appearance of night.find.appearancesByPerson(person)) {
    for (const { id, season, startedAt, kind, lines } of entriesOf(night, appearance)) {
      const line = lines.find(({ player }) => player === appearance.player)
      if (line && line.place < (history.get(id)?.place ?? Infinity))
        history.set(id, { id, season, startedAt, kind, place: line.place, points: line.points })
    }
  }
  return [...history.values()].reverse().sort((a, b) => b.startedAt - a.startedAt)
}
