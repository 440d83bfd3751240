import { rank, SCORES } from '#shared/games/bash/scores'
import type { Level } from '#shared/levels'
import type { Colour, Emblem } from '#shared/looks'
import { tint } from '#ui/tint'

/** A run of steps that mean the same thing. Together, a stair's bands cover every score. */
export interface Band {
  readonly scores: readonly number[]
  readonly tone: 'low' | 'open' | 'true' | 'plain'
  readonly text?: string
}

/** A step picked out in a colour, with a hat or a flag standing on it. */
export interface Mark {
  readonly score: number
  readonly colour: Colour | 'true' | 'red'
  readonly hat?: Emblem
  /** Makes the hat a robot's. */
  readonly level?: Level | null
  readonly flag?: string
}

/** In pixels: the lowest step's height, and how much taller each is than the last. */
const LOWEST = 46
const RISE = 3.8

export function heightOf(score: number): number {
  return Math.round(LOWEST + rank(score) * RISE)
}

/** Light enough to lie behind ink. */
export function colourOf({ colour }: Mark): string {
  if (colour === 'true') return 'var(--true)'
  return colour === 'red' ? 'var(--red-text)' : tint(colour)['--player-light']
}

/** Flags on steps this close would touch. */
const FLAG_STEPS = 2

/** How many earlier flags this mark's has to stand clear of. */
export function flagsBelow(marks: readonly Mark[], mark: Mark): number {
  return marks
    .slice(0, marks.indexOf(mark))
    .filter(({ flag, score }) => flag && Math.abs(rank(score) - rank(mark.score)) <= FLAG_STEPS)
    .length
}

/** The scores that are not `open`, then those that are. */
export function splitAt(open: readonly number[], text: { low?: string; open?: string }): Band[] {
  const bands: Band[] = [
    { scores: SCORES.filter((score) => !open.includes(score)), tone: 'low', text: text.low },
    { scores: open, tone: 'open', text: text.open },
  ]
  return bands.filter(({ scores }) => scores.length > 0)
}
