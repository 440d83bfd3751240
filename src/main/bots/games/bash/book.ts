// The solved two-player classic round. Here a score is its rank, and a turn's `floor` is the lowest
// rank that may be claimed, which lets the same table advise under any house rules.

import { SCORES } from '#shared/games/bash/scores'
import { CHALLENGE, type Move, type SolvedStrategy } from '../../strategy-files'
import type { CallPolicy, ClaimPolicy } from './habits'

export const NO_SCORE: Move = 0
export const BELIEVE: Move = 1

export interface Book {
  readonly calls: CallPolicy
  readonly claims: ClaimPolicy
}

export function bookOf(table: SolvedStrategy): Book {
  const toBeat = [NO_SCORE, ...SCORES.slice(0, -1)]
  // A table leaves out the claims that are always challenged.
  const calls = toBeat.map((standing) =>
    SCORES.map((score) => {
      const page = table[`${standing} ${score}`]
      return page ? (page[CHALLENGE]?.[0] ?? 0) : 1
    }),
  )
  const claims = toBeat.map((standing, floor) =>
    SCORES.map((score, claim) => {
      const page = table[standing]
      return page ? (page[score] ?? []) : SCORES.map(() => Number(claim === floor))
    }),
  )
  return {
    calls: (floor, claim) => calls[floor]![claim]!,
    claims: (floor, claim, thrown) => claims[floor]![claim]![thrown] ?? 0,
  }
}
