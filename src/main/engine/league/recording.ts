import type { Night } from '../night'
import { anyPlayer } from '../people/player'
import type { LeagueEntry } from '../records/league'
import type { Event } from '../records/results'
import { catchesIn } from '../results/catches'
import { resultsOf } from '../results/event'
import { ranked, withoutWinner } from '../results/ranking'
import { gamesOf, standingsOf } from '../results/standings'
import { currentSeason } from './lookups'
import { noteAppearance } from './person-links'
import { leaguePoints } from './points'

/** Writes an event that has ended into the league. Computer players take no place there. */
export function recordEvent(night: Night, id: string): void {
  const event = night.events.get(id)
  if (!event || event.rehearsal) return
  const guests = standingsOf(night, event).flatMap(({ player, place, games, wins, card }) => {
    const guest = anyPlayer(night, player)
    // Rounds lists a guest who was away from every game, but they have earned nothing.
    if (card && games === 0 && card.corrected <= 0) return []
    return guest?.device && place !== null ? [{ guest, among: place, games, wins, card }] : []
  })
  if (guests.length === 0) return

  const finished = event.state === 'finished'
  const placed = ranked(guests, (a, b) => a.among - b.among)
  const season = night.league.value.seasons.at(-1)
  // A night that was decided by walkovers still has a field.
  const field = guests.filter(({ games }) => games > 0).length || guests.length
  night.entries.set(id, {
    id,
    night: night.room.value.night,
    season: currentSeason(night),
    kind: event.kind,
    finished,
    startedAt: Math.min(...night.events.all().map(({ startedAt }) => startedAt)),
    games: gamesOf(night, event),
    lines: (finished ? placed : withoutWinner(placed)).map(
      ({ guest, place, games, wins, card }) => ({
        player: guest.id,
        place,
        points: leaguePoints(season, place, field),
        games,
        wins,
        card,
      }),
    ),
    teams: teamLines(night, event),
    catches: countCatches(night, id, new Set(guests.map(({ guest }) => guest.id))),
  })
  for (const { guest } of guests) noteAppearance(night, guest)
}

/** A team of computer players alone takes no place. */
function teamLines(night: Night, event: Event): LeagueEntry['teams'] {
  const all = night.format(event.kind).rankTeams?.(event, resultsOf(night, event.id))
  if (!all) return undefined
  const teams = all.filter(({ members }) => members.some((id) => anyPlayer(night, id)?.device))
  const placed = ranked(teams, (a, b) => a.place - b.place)
  const season = night.league.value.seasons.at(-1)
  return (event.state === 'finished' ? placed : withoutWinner(placed)).map((team) => ({
    ...team,
    points: leaguePoints(season, team.place, teams.length),
  }))
}

/** Nothing is counted of a guest who has been forgotten. */
function countCatches(
  night: Night,
  event: string,
  guests: ReadonlySet<string>,
): LeagueEntry['catches'] {
  const isKept = (id: string): boolean => guests.has(id) && night.links.get(id)?.by !== 'deleted'
  const counts = new Map<string, NonNullable<LeagueEntry['catches']>[number]>()
  for (const { player, liar } of catchesIn(resultsOf(night, event))) {
    if (!isKept(player) || !isKept(liar)) continue
    const pair = `${player} ${liar}`
    counts.set(pair, { player, liar, times: (counts.get(pair)?.times ?? 0) + 1 })
  }
  return [...counts.values()]
}
