export const MESSAGE_BYTES = 16 * 1024
export const UNSENT_BYTES = 1024 * 1024
export const CONNECTIONS = 2000
export const HELLO_TIME = 10_000
/** Commands of one connection that may be under way at once. */
export const PENDING_REPLIES = 8

const PER_SECOND = 50
const BURST = 200
/** Messages past the limit before the connection is closed. */
const PATIENCE = 100

/** One connection's allowance of messages other than accepted moves. */
export interface Allowance {
  spend(): 'allowed' | 'refused' | 'flooding'
}

export function createAllowance(now: () => number): Allowance {
  let left = BURST
  let refused = 0
  let at = now()
  return {
    spend() {
      left = Math.min(BURST, left + (Math.max(0, now() - at) * PER_SECOND) / 1000)
      at = now()
      if (left === BURST) refused = 0
      if (left < 1) return ++refused > PATIENCE ? 'flooding' : 'refused'
      left--
      return 'allowed'
    },
  }
}

const WRONG_GUESSES = 20
const MINUTE = 60_000

/** Many honest phones can share one address, so only failures are counted. */
export interface Guesses {
  mustWait(address: string): boolean
  noteWrong(address: string): void
}

export function createGuesses(now: () => number): Guesses {
  const wrong = new Map<string, number[]>()
  const recent = (address: string): number[] =>
    (wrong.get(address) ?? []).filter((at) => at > now() - MINUTE)
  return {
    mustWait: (address) => recent(address).length >= WRONG_GUESSES,
    noteWrong(address) {
      for (const each of wrong.keys()) if (recent(each).length === 0) wrong.delete(each)
      wrong.set(address, [...recent(address), now()])
    },
  }
}
