import type { LeagueStanding, LeagueView, NightResult } from '#shared/protocol/league'
import { refuse } from '#shared/refusals'
import type { Outcome } from '../night'
import { ranked } from '../standings'
import { currentSeason, pointsFor, type League, type PastNight } from './league'

/** One line a person, best first. */
export function resultsOf(league: League, past: PastNight): NightResult[] {
  const names = new Map(league.people.map(({ id, name }) => [id, name]))
  const lines = new Map<string, NightResult>()
  for (const { person, place, games, wins } of past.results) {
    const name = names.get(person) ?? ''
    if (!lines.has(person))
      lines.set(person, { person, name, place, points: pointsFor(place), games, wins })
  }
  return [...lines.values()]
}

export function leagueView(league: League, season = currentSeason(league)): Outcome<LeagueView> {
  if (!league.seasons.some(({ id }) => id === season)) return refuse('no-such-entry')
  const nights = league.nights
    .filter((past) => past.season === season)
    .map((past) => ({ ...past, lines: resultsOf(league, past) }))
    .reverse()
  return {
    seasons: league.seasons,
    season,
    standings: seasonStandings(nights.flatMap(({ lines }) => lines)),
    nights: nights.map(({ id, startedAt, games, lines }) => ({
      id,
      startedAt,
      games,
      guests: lines.length,
      winners: lines.filter(({ place }) => place === 1).map(({ name }) => name),
    })),
  }
}

function seasonStandings(lines: readonly NightResult[]): LeagueStanding[] {
  const totals = new Map<string, Omit<LeagueStanding, 'place'>>()
  for (const { person, name, place, points } of lines) {
    const total = totals.get(person) ?? { points: 0, nights: 0, titles: 0 }
    totals.set(person, {
      person,
      name,
      points: total.points + points,
      nights: total.nights + 1,
      titles: total.titles + Number(place === 1),
    })
  }
  return ranked([...totals.values()], (a, b) => b.points - a.points || b.titles - a.titles)
}
