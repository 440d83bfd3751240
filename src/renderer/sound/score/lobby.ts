import { chordOf, type Chord } from './chords'
import { cycle, line, type Note, type Phrase, type Voice } from './notes'
import { bass, brushes, keys, solo } from './players'
import { TUNE } from './tune'

const TEMPO = 104

/** One time through the song. */
interface Chorus {
  /** Who has the melody, or makes up their own. Without either, the rest play on alone. */
  readonly tune?: Voice
  readonly solo?: Voice
  readonly walking: boolean
}

const CHORUSES: readonly Chorus[] = [
  { tune: 'vibes', walking: false },
  { solo: 'vibes', walking: true },
  { walking: false },
  { tune: 'flute', walking: true },
  { solo: 'keys', walking: false },
  { walking: true },
  { solo: 'flute', walking: true },
]

/** Semitones from C. Five against seven choruses, so that 35 pass before one comes again. */
const KEYS = [0, 0, -7, -5, -2]

const chorusOf = (bar: number): number => Math.floor(bar / TUNE.length)
const keyAt = (bar: number): number => cycle(KEYS, chorusOf(bar))
const changesKey = (bar: number): boolean => keyAt(bar + 1) !== keyAt(bar)

/** The last bar in a key is the dominant of the next. */
function chordAt(bar: number): Chord {
  if (changesKey(bar)) return chordOf('G 7', keyAt(bar + 1))
  return chordOf(cycle(TUNE, bar)[0], keyAt(bar))
}

function lead(chorus: Chorus, bar: number): Note[] {
  if (chorus.solo) return solo(chorus.solo, chordAt(bar), bar)
  if (!chorus.tune || changesKey(bar)) return []
  const melody = line(chorus.tune, cycle(TUNE, bar)[1], 0.85)
  return melody.map((note) => ({ ...note, pitch: note.pitch + keyAt(bar) }))
}

/** An off-beat comes late, and a little softer. */
function swing(note: Note): Note {
  const late = (beat: number): number => (beat % 1 === 0.5 ? beat + 0.15 : beat)
  const at = late(note.at)
  const level = at === note.at ? note.level : note.level * 0.85
  return { ...note, at, length: late(note.at + note.length) - at, level }
}

/** A small band in the corner of the bar. */
export function lobbyBar(bar: number): Phrase {
  const chorus = cycle(CHORUSES, chorusOf(bar))
  const chord = chordAt(bar)
  const notes = [
    ...bass(chord, chordAt(bar + 1), chorus.walking, bar),
    ...keys(chord, bar * 3),
    ...brushes(chorus.walking),
    ...lead(chorus, bar),
  ]
  return { tempo: TEMPO, beats: 4, notes: notes.map(swing) }
}
