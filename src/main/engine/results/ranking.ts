/** Sorts best first and numbers the places. Equals share one, and the next is skipped. */
export function ranked<T>(
  items: readonly T[],
  compare: (a: T, b: T) => number,
): (T & { place: number })[] {
  let place = 0
  return [...items].sort(compare).map((item, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1] as T, item) !== 0) place = index + 1
    return { ...item, place }
  })
}

/** Nobody is first in an event that was cut short: its leaders share the last of their places. */
export function withoutWinner<T extends { place: number }>(lines: readonly T[]): T[] {
  const place = Math.max(2, lines.filter((line) => line.place === 1).length)
  return lines.map((line) => (line.place === 1 ? { ...line, place } : line))
}
