const WORD = 2 ** 32

/** A whole number from 0 up to, but not including, `below`, which is at most 2³². */
export function random(below: number): number {
  // The words past the last whole run of `below` would favour the low numbers, so they are drawn again.
  const fair = WORD - (WORD % below)
  for (;;) {
    const [word = 0] = crypto.getRandomValues(new Uint32Array(1))
    if (word < fair) return word % below
  }
}
