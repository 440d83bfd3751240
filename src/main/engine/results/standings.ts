import type { Standing } from '#shared/protocol/room'
import type { Placing } from '../format'
import type { ReadonlyNight } from '../night'
import type { Event, Result, Totals } from '../records/results'
import { resultsOf } from './event'
import { withoutWinner } from './ranking'

type RunningTotals = { -readonly [Field in keyof Totals]: Totals[Field] }

function wasPlayed({ ending }: Result): boolean {
  return ending === 'won' || ending === 'stopped'
}

export function gamesOf(night: ReadonlyNight, { id, carried }: Event): number {
  return (carried?.games ?? 0) + night.find.resultsByEvent(id).filter(wasPlayed).length
}

/**
 * An event's standings, best first, and then the jurors who have no place. `juries` are the votes
 * opened so far in games that are still being played.
 */
export function standingsOf(
  night: ReadonlyNight,
  event: Event,
  juries: readonly Result['jury'][] = [],
): (Omit<Standing, 'name' | 'look'> & Pick<Placing, 'card'>)[] {
  const results = resultsOf(night, event.id)
  const totals = totalsOf(event, results, juries)
  const placed = night.format(event.kind).rank(event, results, totals)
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
  const byPlayer = new Map<string, RunningTotals>(
    carried?.totals.map(({ place, ...totals }) => [totals.player, totals]),
  )
  function lineOf(player: string): RunningTotals {
    const blank = { player, games: 0, wins: 0, points: 0, votes: 0, rightVotes: 0 }
    const line = byPlayer.get(player) ?? blank
    byPlayer.set(player, line)
    return line
  }

  for (const result of results) {
    for (const { player, place, outlasted } of result.seats) {
      if (place === null) continue
      const line = lineOf(player)
      if (!wasPlayed(result)) continue
      line.games++
      line.wins += Number(place === 1)
      line.points += outlasted
    }
  }
  for (const jury of [...results.filter(wasPlayed).map((result) => result.jury), ...juries]) {
    for (const [juror, { votes, rightVotes }] of Object.entries(jury)) {
      lineOf(juror).votes += votes
      lineOf(juror).rightVotes += rightVotes
    }
  }
  return [...byPlayer.values()]
}
