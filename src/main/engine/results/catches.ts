import type { Result } from '../records/results'

export interface Catch {
  readonly player: string
  readonly liar: string
}

/** Every right challenge in these games, leaving out those by or of someone who was not there. */
export function catchesIn(results: readonly Result[]): Catch[] {
  return results.flatMap(({ seats, reveals }) => {
    const played = seats.filter(({ outcome }) => outcome === 'played').map(({ player }) => player)
    return reveals.flatMap(({ reveal, judged }) => {
      const liar = judged.at(-1)?.said.player
      if (!liar || reveal?.call !== 'challenge' || !reveal.right) return []
      const player = reveal.caller
      return played.includes(player) && played.includes(liar) ? { player, liar } : []
    })
  })
}

/** How many of them each player made. */
export function catchCounts(results: readonly Result[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { player } of catchesIn(results)) counts.set(player, (counts.get(player) ?? 0) + 1)
  return counts
}
