import type { Night } from '../night'
import { anyPlayer } from '../people/player'
import type { LeagueEntry } from '../records/league'
import { catchesIn } from '../results/catches'
import { resultsOf } from '../results/event'
import { ranked, withoutWinner } from '../results/ranking'
import { gamesOf, standingsOf } from '../results/standings'
import { currentSeason } from './lookups'
import { noteAppearance } from './person-links'

/** By place. Everyone else who played gets one. */
const POINTS = [10, 7, 5, 4, 3, 3, 2, 2]

/** Writes an event that has ended into the league. Computer players take no place there. */
export function recordEvent(night: Night, id: string): void {
  const event = night.events.get(id)
  if (!event) return
  const guests = standingsOf(night, event).flatMap(({ player, place, games, wins }) => {
    const guest = anyPlayer(night, player)
    return guest?.device && place !== null ? [{ guest, among: place, games, wins }] : []
  })
  if (guests.length === 0) return

  const finished = event.state === 'finished'
  const placed = ranked(guests, (a, b) => a.among - b.among)
  night.entries.set(id, {
    id,
    night: night.room.value.night,
    season: currentSeason(night),
    kind: event.kind,
    finished,
    startedAt: Math.min(...night.events.all().map(({ startedAt }) => startedAt)),
    games: gamesOf(night, event),
    lines: (finished ? placed : withoutWinner(placed)).map(({ guest, place, games, wins }) => ({
      player: guest.id,
      place,
      points: POINTS[place - 1] ?? 1,
      games,
      wins,
    })),
    catches: countCatches(night, id, new Set(guests.map(({ guest }) => guest.id))),
  })
  for (const { guest } of guests) noteAppearance(night, guest)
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
