/** Who pays, as a message about one player. */
export interface Outcome {
  readonly message: string
  readonly player: string
  readonly count?: number
  /** Whether it is good news for that player. */
  readonly good: boolean
}

export interface Verdict {
  /** Whether the bid or claim was true, which is what the jury voted on. */
  readonly held: boolean
  readonly headline: string
  readonly sum: string
  readonly outcome: Outcome
}
