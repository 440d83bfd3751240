/** A whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number

/** A fraction from 0 up to, but not including, 1. */
export type Rng = () => number

const WORD = 2 ** 32

/** A fast stream (sfc32) for one decision, which may draw tens of thousands of times. */
export function createRng(random: Random): Rng {
  const state = Int32Array.of(random(WORD), random(WORD), random(WORD), 1)
  return () => {
    const second = state[1]!
    const third = state[2]!
    const drawn = (state[0]! + second + state[3]!++) | 0
    state[0] = second ^ (second >>> 9)
    state[1] = third + (third << 3)
    state[2] = ((third << 21) | (third >>> 11)) + drawn
    return (drawn >>> 0) / WORD
  }
}

/** One of `items`, each as likely as its weight. There must be at least one. */
export function weightedPick<T>(
  items: readonly T[],
  weight: (item: T, index: number) => number,
  rng: Rng,
): T {
  const weights = items.map(weight)
  let left = rng() * weights.reduce((sum, each) => sum + each, 0)
  const index = weights.findIndex((each) => (left -= each) < 0)
  return items[Math.max(0, index)]!
}

/** The best of `items`, or one nearly as good: trailing by `temperature` makes it e times rarer. */
export function softmaxPick<T>(
  items: readonly T[],
  worth: (item: T, index: number) => number,
  temperature: number,
  rng: Rng,
): T {
  const worths = items.map(worth)
  const best = Math.max(...worths)
  return weightedPick(items, (_, index) => Math.exp((worths[index]! - best) / temperature), rng)
}
