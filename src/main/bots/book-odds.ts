/** The odds that a player has habits, before anything has been seen of them. */
const FIRST_ODDS = 2
/** The odds at which a shark leaves a solved strategy. */
const CONVINCED = 19
/** No record is so long that a few rounds of different play cannot overturn it. */
const LONGEST_ODDS = 2000
/** Strong players differ from the book, so a move that it never makes proves only so much. */
const OFF_BOOK = 0.15

/** Whether a player's moves are foretold better by simple habits than by the book. */
export interface BookOdds {
  /** The chance that they play by the book. */
  bookish(): number
  exploitable(): boolean
  /** Takes the chance that each of the two gave to a move. */
  weigh(byHabit: number, byBook: number): void
}

export function createBookOdds(): BookOdds {
  let odds = FIRST_ODDS
  return {
    bookish: () => 1 / (1 + odds),
    exploitable: () => odds >= CONVINCED,
    weigh(byHabit, byBook) {
      const ratio = (byHabit + 1e-3) / ((1 - OFF_BOOK) * byBook + OFF_BOOK * byHabit + 1e-3)
      odds = Math.min(LONGEST_ODDS, Math.max(1 / LONGEST_ODDS, odds * ratio))
    },
  }
}
