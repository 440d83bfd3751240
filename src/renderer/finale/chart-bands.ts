import type { Story } from '#shared/protocol/game'

export interface Band {
  readonly player: string
  /** A polygon on a 100 by 100 square. */
  readonly points: string
  /** The middle of its left edge. */
  readonly startsAt: number
}

/** Stacks each player's dice by round, the first of `order` at the bottom. Lines would hide each other. */
export function bandsOf(chart: Story['chart'], order: readonly string[]): Band[] {
  const players = order.filter((player) => player in chart)
  const steps = Math.max(2, ...players.map((player) => chart[player]?.length ?? 0))
  const held = (player: string, step: number): number => {
    const counts = chart[player] ?? []
    return counts[counts.length === 1 ? 0 : step] ?? 0
  }
  const stacked = (count: number): number[] =>
    Array.from({ length: steps }, (_, step) =>
      players.slice(0, count).reduce((sum, player) => sum + held(player, step), 0),
    )
  const peak = Math.max(1, ...stacked(players.length))
  const edge = (count: number): [number, number][] =>
    stacked(count).map((sum, step) => [(100 * step) / (steps - 1), 100 - (100 * sum) / peak])

  return players.map((player, nth) => {
    const [lower, upper] = [edge(nth), edge(nth + 1)]
    const startsAt = ((lower[0]?.[1] ?? 0) + (upper[0]?.[1] ?? 0)) / 2
    return { player, points: [...upper, ...lower.reverse()].join(' '), startsAt }
  })
}
