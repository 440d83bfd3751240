export const MESSAGE_BYTES = 16 * 1024
export const UNSENT_BYTES = 1024 * 1024
/** For hosts and consoles, who can ask for a whole league. */
export const STAFF_UNSENT_BYTES = 64 * 1024 * 1024
/** Open sockets, whatever they carry. It is well above the sum of `CONNECTIONS`. */
export const SOCKETS = 4000
/** Connections that have said hello. There is room for far more phones than can be seated. */
export const CONNECTIONS = { phones: 1500, screens: 500, hosts: 100 } as const
export const HELLO_TIME = 10_000
export const PICTURE_TIME = 60_000
/** Requests that may wait on one socket for the answer to an earlier one. */
export const PIPELINED = 16
/** Commands of one connection that may be under way at once. */
export const PENDING_REPLIES = 8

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

const WRONG_GUESSES = 20
const MINUTE = 60_000

/** Many honest phones can share one address, so only failures are counted. */
export interface GuessLimit {
  mustWait(address: string): boolean
  noteWrong(address: string): void
}

export function createGuessLimit(elapsed: () => number): GuessLimit {
  const wrong = new Map<string, number[]>()
  const recent = (address: string): number[] =>
    (wrong.get(address) ?? []).filter((at) => at > elapsed() - MINUTE)
  return {
    mustWait: (address) => recent(address).length >= WRONG_GUESSES,
    noteWrong(address) {
      for (const each of wrong.keys()) if (recent(each).length === 0) wrong.delete(each)
      wrong.set(address, [...recent(address), elapsed()])
    },
  }
}
