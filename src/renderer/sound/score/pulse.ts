import { cycle, line, type Note, type Phrase, type Voice } from './notes'

const SLOWEST = 76
const FASTEST = 132

/** In C minor, each for four bars: the bass, the chord, and two notes a semitone apart. */
const HARMONY = [
  { root: 'C3', chord: 'G3+C4+Eb4', rub: ['G4', 'Ab4'] },
  { root: 'Ab2', chord: 'Ab3+C4+Eb4', rub: ['G4', 'Ab4'] },
  { root: 'F2', chord: 'Ab3+C4+F4', rub: ['C5', 'Db5'] },
  { root: 'G2', chord: 'G3+B3+F4', rub: ['D5', 'Eb5'] },
  { root: 'C3', chord: 'G3+C4+Eb4', rub: ['D5', 'Eb5'] },
  { root: 'Bb2', chord: 'G3+Bb3+Eb4', rub: ['G4', 'Ab4'] },
  { root: 'Ab2', chord: 'Ab3+C4+F4', rub: ['G4', 'Ab4'] },
  { root: 'G2', chord: 'Ab3+B3+D4', rub: ['G4', 'Ab4'] },
] as const

/**
 * What plays under the bidding. As `tension` goes from 0 to 1 it quickens, and parts join in. Its
 * bars are two beats long, so that it answers a bid within a second or two.
 */
export function pulseBar(bar: number, tension: number): Phrase {
  const { root, chord, rub } = cycle(HARMONY, Math.floor(bar / 4))
  const part = (joinsAt: number, voice: Voice, text: string, step?: number): Note[] =>
    tension >= joinsAt ? line(voice, text, 0.5 + 0.4 * tension, step) : []
  const notes = [
    ...part(0, 'bass', `${root} . . .`),
    ...part(0.25, 'bass', `. . ${root} .`),
    ...part(0.5, 'bass', `. ${root} . ${root}`),
    ...(bar % 2 === 0 ? part(0, 'keys', `${chord} - -`, 1) : []),
    ...part(0.15, 'block', '. G5 . D5'),
    ...part(0.35, 'drum', 'C2 G1 . . C2 G1 . .', 0.25),
    ...part(0.6, 'vibes', [...rub, ...rub].join(' ')),
    ...part(0.8, 'brush', 'C8 C8 C8 C8 C8 C8 C8 C8', 0.25),
  ]
  return { tempo: SLOWEST + (FASTEST - SLOWEST) * tension, beats: 2, notes }
}
