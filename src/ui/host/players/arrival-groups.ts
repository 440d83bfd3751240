import type { Arrival } from '#shared/protocol/room'

export const GROUPINGS = ['address', 'phone', 'time'] as const
export type Grouping = (typeof GROUPINGS)[number]

/** Never empty, and oldest first. */
export type Group = readonly [Arrival, ...Arrival[]]

/** A flood of names starts after a lull, so a lull is where the host will want to cut. */
const LULL_MS = 5000
const MINUTE_MS = 60_000

/** By phone or address, the largest first. By time, everyone since each cut, the latest first. */
export function groupArrivals(arrivals: readonly Arrival[], by: Grouping): Group[] {
  if (by === 'time') return sinceEachCut(arrivals).reverse()
  const groups = new Map<string, [Arrival, ...Arrival[]]>()
  for (const arrival of arrivals) {
    const group = groups.get(arrival[by])
    if (group) group.push(arrival)
    else if (arrival[by]) groups.set(arrival[by], [arrival])
  }
  return [...groups.values()].sort((a, b) => b.length - a.length)
}

function sinceEachCut(arrivals: readonly Arrival[]): Group[] {
  let cutAt = -Infinity
  return arrivals.flatMap((arrival, nth): Group[] => {
    const lull = arrival.at - (arrivals[nth - 1]?.at ?? -Infinity)
    if (lull < LULL_MS && arrival.at - cutAt < MINUTE_MS) return []
    cutAt = arrival.at
    return [[arrival, ...arrivals.slice(nth + 1)]]
  })
}
