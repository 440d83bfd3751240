import { line, type Note, type Phrase } from './notes'

function sting(tempo: number, ...parts: Note[][]): Phrase {
  const notes = parts.flat()
  return { tempo, beats: Math.max(...notes.map(({ at, length }) => at + length)), notes }
}

/** Each sounds together with a cue, and so keeps to that cue's notes and timing. */
export const STINGS = {
  /** With `challenge`: G, then the diminished chord on A flat. */
  'face-off': sting(
    176,
    line('brass', 'G3+D4 Ab3+D4+F4+B4 - - -', 0.9),
    line('bass', 'G2 Ab2 - - -', 1),
    line('drum', 'G1 Ab1 . . .', 1),
  ),
  /** The challenger was right. */
  caught: sting(
    200,
    line('brass', 'G3+B3+F4 C4+E4+G4 - -', 0.9),
    line('vibes', '. . C5 E5 G5 C6 - -', 0.8, 0.25),
    line('bass', 'G2 C3 - -', 1),
  ),
  /** The challenger was wrong. */
  misjudged: sting(
    200,
    line('brass', 'Ab3+Db4+F4 G3+C4+Eb4 - -', 0.9),
    line('vibes', '. . G5 Eb5 C5 G4 - -', 0.8, 0.25),
    line('bass', 'Db3 C3 - -', 1),
  ),
  /** With `knockout`, whose horns sink from B flat to G. */
  out: sting(
    115,
    line('keys', 'D4+F4 C#4+E4 C4+Eb4 Bb3+D4 - -', 1),
    line('bass', 'Bb2 A2 Ab2 G2 - -', 1),
  ),
  /** It takes up the chord on which `win` ends. */
  winner: sting(
    145,
    line('brass', '. . . C4+E4+G4 - - C4+Eb4+Ab4 - D4+F4+Bb4 - E4+G4+C5 - - - - -', 0.9),
    line('vibes', '. . . . . . Eb5 Ab5 F5 Bb5 G5 C6 E6 - - -', 0.8),
    line('bass', '. . . C3 - - Ab2 - Bb2 - C3 - - - - -', 1),
    line('drum', '. . . C2 . . Ab1 . Bb1 . C2', 1),
  ),
} satisfies Record<string, Phrase>

export type Sting = keyof typeof STINGS
