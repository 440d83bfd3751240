import type { ChordName } from './chords'

/** A chord, and the melody over it in eighths. */
type Bar = readonly [ChordName, string]

const VERSE: readonly Bar[] = [
  ['C 6', 'E5 - . G5 A5 G5 E5 .'],
  ['E 7', 'D5 - B4 G#4 - - . .'],
  ['A m7', 'C5 - . E5 G5 E5 C5 .'],
  ['C 7', 'Bb4 - - - . . G4 Bb4'],
  ['F 6', 'A4 - C5 D5 - F5 . .'],
  ['F m6', 'Ab4 - C5 D5 - F5 . .'],
]

const QUESTION: readonly Bar[] = [
  ['D 7', 'E5 - D5 C5 A4 - F#4 .'],
  ['G 7', 'G4 - - - . . . .'],
]

const ANSWER: readonly Bar[] = [
  ['G 7', 'E5 - D5 B4 G4 - D5 .'],
  ['C 6', 'C5 - - - . . . .'],
]

const BRIDGE: readonly Bar[] = [
  ['F maj7', 'A5 - - - G5 - E5 .'],
  ['Bb 7', 'F5 - - D5 - - . .'],
  ['E m7', 'G5 - - - E5 - D5 .'],
  ['A 7', 'E5 - - C#5 - - . .'],
  ['A m7', 'E5 - - - C5 - A4 .'],
  ['D 7', 'C5 - - F#5 - - . .'],
  ['D m7', 'F5 - E5 D5 - C5 A4 .'],
  ['G 7', 'B4 - D5 - . . . .'],
]

/** The lobby's song: 32 bars in C, the key of the cues. */
export const TUNE: readonly Bar[] = [VERSE, QUESTION, VERSE, ANSWER, BRIDGE, VERSE, ANSWER].flat()
