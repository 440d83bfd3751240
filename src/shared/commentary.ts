/** What can make a round worth a comment, the most remarkable first. */
// prettier-ignore
export const OCCASIONS = [
  'final-two', 'third-bluff', 'bullseye', 'real-21', 'long-shot', 'first-out', 'losing-run',
  'sharp', 'honest', 'revenge', 'empty-handed', 'none', 'far-off', 'fake-21', 'rock-bottom',
  'jury-wrong', 'jury-right', 'first-loss', 'unlucky', 'survivor', 'caught-again', 'out',
  'last-stake', 'rivals', 'wilds', 'modest', 'gave-up', 'on-the-nose', 'one-short', 'marathon',
] as const
export type Occasion = (typeof OCCASIONS)[number]

/** Every occasion has a line under each of these numbers, in every language. */
export const LINES = [1, 2] as const

/** One line about a finished round. Each screen has the words. */
export interface Comment {
  readonly occasion: Occasion
  readonly line: number
  /** Whom it is about. */
  readonly player: string
  /** Whom they were up against. */
  readonly rival: string
}
