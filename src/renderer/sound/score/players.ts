// What each player in the lobby's band makes of one bar. `seed` decides their small choices.

import { from, stack, type Chord } from './chords'
import { cycle, pick, pitchOf, type Note, type Voice } from './notes'

// A television's speakers play little below this.
const BASS = pitchOf('E2')
const KEYS = pitchOf('F3')
const SOLO = pitchOf('E4')

/** Two notes to the bar, or four that walk up to the next chord. */
export function bass(chord: Chord, next: Chord, walking: boolean, seed: number): Note[] {
  const [root, third, fifth] = chord
  const approach = from(BASS, next[0]) + pick([-1, -1, 1], seed)
  const middle = pick(
    [
      [third, fifth],
      [fifth, third],
    ],
    seed + 1,
  )
  const pitches = walking
    ? [...[root, ...middle].map((pitch) => from(BASS, pitch)), approach]
    : [from(BASS, root), from(BASS, fifth)]
  const step = 4 / pitches.length
  return pitches.map((pitch, nth) => ({
    voice: 'bass',
    at: nth * step,
    length: step * 0.9,
    pitch,
    level: nth === 0 ? 1 : 0.85,
  }))
}

/** When each chord is struck, and for how long. */
const COMPING: readonly (readonly (readonly [number, number])[])[] = [
  [[0, 3.5]],
  [
    [0, 1],
    [1.5, 1.5],
  ],
  [
    [1, 0.5],
    [3, 0.5],
  ],
  [
    [0.5, 1],
    [2, 1.5],
  ],
  [
    [0, 2],
    [2.5, 1],
  ],
]

export function keys(chord: Chord, seed: number): Note[] {
  return pick(COMPING, seed).flatMap(([at, length]) =>
    stack(chord, KEYS).map((pitch): Note => ({ voice: 'keys', at, length, pitch, level: 0.7 })),
  )
}

export function brushes(walking: boolean): Note[] {
  return (walking ? [0, 1, 1.5, 2, 3, 3.5] : [1, 3]).map((at) => ({
    voice: 'brush',
    at,
    length: 0.3,
    pitch: pitchOf('C8'),
    level: at % 2 === 1 ? 0.8 : 0.4,
  }))
}

const CALLS = [
  [0, 1, 1.5, 2.5, 3],
  [0.5, 1, 1.5, 2, 3],
  [1, 1.5, 2, 2.5],
  [0, 1.5, 2, 3],
  [0, 0.5, 1.5, 2.5],
]
const REPLIES = [[0], [0, 1.5], [0, 0.5, 1], [0.5, 1.5]]
/** Steps through the chord's notes, from the lowest. */
const SHAPES = [
  [2, 3, 4, 5, 4],
  [5, 4, 3, 2, 3],
  [3, 5, 4, 2, 3],
  [4, 3, 4, 5, 3],
  [1, 2, 3, 5, 4],
]

/** A call, then a shorter reply. Both come twice, over new chords, which is what makes them a motif. */
export function solo(voice: Voice, chord: Chord, bar: number): Note[] {
  const motif = 2 * Math.floor(bar / 4) + (bar % 2)
  const rhythm = pick(bar % 2 === 0 ? CALLS : REPLIES, motif)
  const shape = pick(SHAPES, motif * 7)
  const pitches = [...stack(chord, SOLO), ...stack(chord, SOLO + 12)]
  return rhythm.map((at, nth) => ({
    voice,
    at,
    length: (rhythm[nth + 1] ?? at + 1) - at,
    pitch: cycle(pitches, cycle(shape, nth)),
    level: 0.75,
  }))
}
