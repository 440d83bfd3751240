export type Voice = 'bass' | 'keys' | 'vibes' | 'flute' | 'brass' | 'drum' | 'block' | 'brush'

export interface Note {
  readonly voice: Voice
  /** In beats from the start of its phrase. */
  readonly at: number
  /** In beats. */
  readonly length: number
  /** A MIDI number: 60 is middle C. */
  readonly pitch: number
  /** From 0 to 1. */
  readonly level: number
}

/** A bar of a piece, or a whole sting. */
export interface Phrase {
  /** Beats a minute. */
  readonly tempo: number
  readonly beats: number
  readonly notes: readonly Note[]
}

/** Music without an end: it has a bar for every number from 0. */
export type Piece = (bar: number) => Phrase

export function secondsOf({ beats, tempo }: Phrase): number {
  return (beats * 60) / tempo
}

/** 'C4' is middle C, and 'Bb3' a tone below it. */
export function pitchOf(name: string): number {
  const accidental = Number(name[1] === '#') - Number(name[1] === 'b')
  return 12 * (Number(name.slice(-1)) + 1) + 'C D EF G A B'.indexOf(name.charAt(0)) + accidental
}

/** Reads a line with a word every `step` beats: a note, notes joined by '+', '-' to hold or '.' to rest. */
export function line(voice: Voice, text: string, level: number, step = 0.5): Note[] {
  const words = text.split(' ')
  return words.flatMap((word, nth) => {
    if (word === '-' || word === '.') return []
    const length = step * (1 + [...words.slice(nth + 1), '.'].findIndex((next) => next !== '-'))
    return word
      .split('+')
      .map((name) => ({ voice, at: nth * step, length, pitch: pitchOf(name), level }))
  })
}

/** The item for a count that goes round and round the list. */
export function cycle<T>(items: readonly T[], count: number): T {
  return items[count % items.length] as T
}

/** A choice that sounds like chance, and is always the same for the same seed. */
export function pick<T>(items: readonly T[], seed: number): T {
  const mixed = Math.imul(seed + 1, 0x9e3779b1)
  return cycle(items, Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 13)
}
