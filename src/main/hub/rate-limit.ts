const PER_SECOND = 50
const BURST = 200
/** Messages past the limit before the connection is closed. */
const PATIENCE = 100

/** Limits one connection's messages, other than moves that change something. */
export function createRateLimit(elapsed: () => number): () => 'allowed' | 'refused' | 'flooding' {
  let left = BURST
  let refused = 0
  let at = elapsed()
  return () => {
    left = Math.min(BURST, left + ((elapsed() - at) * PER_SECOND) / 1000)
    at = elapsed()
    if (left === BURST) refused = 0
    if (left < 1) return ++refused > PATIENCE ? 'flooding' : 'refused'
    left--
    return 'allowed'
  }
}
