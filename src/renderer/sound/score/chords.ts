import { pitchOf } from './notes'

/** Semitones above the root. */
const KINDS = {
  '6': [0, 4, 7, 9],
  '7': [0, 4, 7, 10],
  maj7: [0, 4, 7, 11],
  m6: [0, 3, 7, 9],
  m7: [0, 3, 7, 10],
} as const

export type ChordName = `${'C' | 'D' | 'E' | 'F' | 'G' | 'A' | 'Bb'} ${keyof typeof KINDS}`

/** Pitches, of which only the place in the octave matters. */
export type Chord = readonly [root: number, third: number, fifth: number, top: number]

/** `key` moves it up by that many semitones. */
export function chordOf(name: ChordName, key: number): Chord {
  const [letter, kind] = name.split(' ') as [string, keyof typeof KINDS]
  const root = pitchOf(`${letter}4`) + key
  const [, third, fifth, top] = KINDS[kind]
  return [root, root + third, root + fifth, root + top]
}

/** The same note, in the octave that begins at `lowest`. */
export function from(lowest: number, pitch: number): number {
  return lowest + ((((pitch - lowest) % 12) + 12) % 12)
}

/** The chord within one octave, rising. Chords stacked from the same place lead smoothly into each other. */
export function stack(chord: Chord, lowest: number): number[] {
  return chord.map((pitch) => from(lowest, pitch)).sort((a, b) => a - b)
}
