import type { Hand } from '../spec'
import type { BashRules } from './view'

/** From lowest to highest. */
export const SCORES: readonly number[] = [
  31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21,
]

export const TWENTY_ONE = 21

export function rank(score: number): number {
  return SCORES.indexOf(score)
}

export function scoreOf(hand: Hand): number {
  return Math.max(...hand) * 10 + Math.min(...hand)
}

export function diceOf(score: number): [number, number] {
  return [Math.floor(score / 10), score % 10]
}

export function isBash(score: number): boolean {
  return score % 11 === 0
}

export function scoresAbove(standing: number | null, ties: boolean): number[] {
  if (standing === null) return [...SCORES]
  if (standing === TWENTY_ONE) return []
  return SCORES.slice(rank(standing) + (ties ? 0 : 1))
}

export function holds(claimed: number, thrown: number, truth: BashRules['truth']): boolean {
  return truth === 'exact' ? thrown === claimed : rank(thrown) >= rank(claimed)
}

/** The chance that one throw makes any of these scores. */
export function chanceOf(scores: readonly number[]): number {
  return scores.reduce((ways, score) => ways + (isBash(score) ? 1 : 2), 0) / 36
}

/** The chance that one throw makes this score or better, which is how believable it is. */
export function chanceOfReaching(score: number): number {
  return chanceOf(SCORES.slice(rank(score)))
}
