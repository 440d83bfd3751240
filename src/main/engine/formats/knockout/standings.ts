import type { Placing } from '../../format'
import type { Event, Result, Totals } from '../../records/results'
import { ranked } from '../../results/ranking'

/** By the last table that they played at. A walkover places nobody but the champion. */
export function rankByHeat(
  event: Event,
  results: readonly Result[],
  totals: readonly Totals[],
): Placing[] {
  const runs = new Map<string, NonNullable<Placing['reached']>>()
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
