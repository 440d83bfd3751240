import type { Standing } from '#shared/protocol/room'
import type { Event, Totals } from './event'
import { ranked, withoutWinner } from './ranking'
import { wasPlayed, type Result } from './result'

type Tally = { -readonly [Field in keyof Totals]: Totals[Field] }

export type Placing = Omit<Standing, 'name' | 'look'>

export function gamesOf({ carried }: Event, results: readonly Result[]): number {
  return (carried?.games ?? 0) + results.filter(wasPlayed).length
}

/**
 * An event's standings, best first, and then the jurors who have no place. `juries` are the votes
 * opened so far in games that are still being played.
 */
export function standingsOf(
  event: Event,
  results: readonly Result[],
  juries: readonly Result['jury'][] = [],
): Placing[] {
  const totals = totalsOf(event, results, juries)
  const placed =
    event.kind === 'knockout' ? placeByHeat(event, results, totals) : placeByPoints(totals)
  const names = new Set(placed.map(({ player }) => player))
  const jurors = totals
    .filter(({ player, votes }) => votes > 0 && !names.has(player))
    .map((line) => ({ ...line, place: null, reached: null }))
  return [...(event.state === 'abandoned' ? withoutWinner(placed) : placed), ...jurors]
}

function totalsOf(
  { carried }: Event,
  results: readonly Result[],
  juries: readonly Result['jury'][],
): Totals[] {
  const tallies = new Map<string, Tally>(
    carried?.totals.map(({ place, ...totals }) => [totals.player, totals]),
  )
  function tallyOf(player: string): Tally {
    const blank = { player, games: 0, wins: 0, points: 0, votes: 0, rightVotes: 0 }
    const tally = tallies.get(player) ?? blank
    tallies.set(player, tally)
    return tally
  }

  for (const result of results) {
    for (const { player, place, outlasted } of result.seats) {
      if (place === null) continue
      const tally = tallyOf(player)
      if (!wasPlayed(result)) continue
      tally.games++
      tally.wins += Number(place === 1)
      tally.points += outlasted
    }
  }
  for (const jury of [...results.filter(wasPlayed).map((result) => result.jury), ...juries]) {
    for (const [juror, { votes, rightVotes }] of Object.entries(jury)) {
      tallyOf(juror).votes += votes
      tallyOf(juror).rightVotes += rightVotes
    }
  }
  return [...tallies.values()]
}

type Placed = Placing & { readonly place: number }

function placeByPoints(totals: readonly Totals[]): Placed[] {
  const players = totals.filter(({ games }) => games > 0).map((it) => ({ ...it, reached: null }))
  return ranked(players, (a, b) => b.points - a.points || b.wins - a.wins)
}

/** By the last table that they played at. A walkover places nobody but the champion. */
function placeByHeat(event: Event, results: readonly Result[], totals: Totals[]): Placed[] {
  const runs = new Map<string, NonNullable<Standing['reached']>>()
  for (const { heat, seats } of results) {
    for (const { player, outcome, place } of seats) {
      const counts = outcome === 'played' || event.champions.includes(player)
      if (counts && place !== null) runs.set(player, { heat: heat ?? 1, place })
    }
  }
  for (const player of event.disqualified) runs.delete(player)

  const settled = new Map(event.carried?.totals.map(({ player, place }) => [player, place]))
  const lines = totals
    .filter(({ player }) => runs.has(player) || settled.get(player))
    .map((line) => ({ ...line, reached: runs.get(line.player) ?? null }))
  return ranked(lines, (a, b) =>
    a.reached && b.reached
      ? b.reached.heat - a.reached.heat || a.reached.place - b.reached.place
      : (settled.get(a.player) ?? 0) - (settled.get(b.player) ?? 0),
  )
}
