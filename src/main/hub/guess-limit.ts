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
