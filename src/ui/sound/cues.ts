import type { Synth } from './synth'

/** Seconds of sound in one `rattle` cue. */
export const RATTLE_LENGTH = 0.16

/** Seconds. Every beat of a drum roll is made at once, so an endless one would freeze the page. */
const LONGEST_ROLL = 6

const C5 = 523.25
const pitch = (semitones: number): number => C5 * 2 ** (semitones / 12)

function clack(synth: Synth, at: number, gain: number): void {
  const hz = synth.vary(2900, 0.4)
  synth.noise({ at, hz, sharpness: 5, length: 0.05, gain: synth.vary(gain * 2.4, 0.3) })
  synth.tone({ at, hz: hz * 0.6, wave: 'sine', length: 0.025, gain: gain * 0.2 })
}

function thud(synth: Synth, at: number, gain: number): void {
  synth.tone({ at, hz: synth.vary(170, 0.1), slideTo: 50, wave: 'sine', length: 0.3, gain })
  // A phone's speaker cannot play the low tone, so this carries the blow there.
  synth.noise({ at, hz: synth.vary(480, 0.15), length: 0.16, gain: gain * 2 })
}

function chime(synth: Synth, notes: readonly number[], gap: number, length: number): void {
  notes.forEach((note, i) => {
    const hz = synth.vary(pitch(note), 0.004)
    synth.tone({ at: i * gap, hz, length, gain: 0.32 })
    synth.tone({ at: i * gap, hz: hz * 2, wave: 'sine', length: length / 2, gain: 0.1 })
  })
}

function horn(synth: Synth, notes: readonly number[], at: number, length: number, sag = 1): void {
  for (const note of notes) {
    const hz = synth.vary(pitch(note), 0.006)
    synth.tone({ at, hz, slideTo: hz * sag, wave: 'sawtooth', length, gain: 0.14 })
  }
}

/** No cue is ever given a die, so none can give a hand away. */
export const CUES = {
  rattle(synth: Synth): void {
    synth.noise({ hz: synth.vary(520, 0.2), sharpness: 2, length: 0.1, gain: 0.8 })
    for (let i = 0; i < 5; i++) clack(synth, synth.vary((i * RATTLE_LENGTH) / 6, 0.3), 0.6)
  },
  slam(synth: Synth): void {
    thud(synth, 0, 0.8)
    for (const at of [0.03, 0.07, 0.12, 0.19]) clack(synth, synth.vary(at, 0.2), 0.5 - at * 2)
  },
  turn: (synth: Synth): void => chime(synth, [7, 12], 0.12, 0.7),
  bid(synth: Synth): void {
    synth.tone({ hz: synth.vary(620, 0.06), slideTo: 420, length: 0.24, gain: 0.7 })
    clack(synth, 0, 0.3)
  },
  challenge(synth: Synth): void {
    thud(synth, 0, 0.7)
    horn(synth, [-17, -10, -5], 0, 0.3)
    horn(synth, [-16, -10, -4, 2], 0.17, 1.3)
  },
  /** `progress` runs from 0 to 1 as the matches fill the bid, and the note climbs with it. */
  count(synth: Synth, progress = 0): void {
    chime(synth, [Math.round(Math.min(progress, 1.25) * 16) - 4], 0, 0.4)
  },
  drumroll(synth: Synth, wanted = 1.2): void {
    const seconds = Math.min(wanted, LONGEST_ROLL)
    for (let at = 0; at < seconds; at += 0.045) {
      const gain = synth.vary(0.2 + (0.6 * at) / seconds, 0.2)
      synth.noise({ at, hz: synth.vary(1500, 0.15), sharpness: 0.6, length: 0.11, gain })
      synth.tone({ at, hz: 190, length: 0.06, gain: gain * 0.3 })
    }
  },
  loss(synth: Synth): void {
    chime(synth, [-5, -9], 0.16, 0.5)
    for (const at of [0.34, 0.48, 0.58, 0.65]) clack(synth, at, 0.8 - at)
  },
  knockout(synth: Synth): void {
    for (const step of [0, 1, 2]) horn(synth, [-14 - step, -2 - step], step * 0.26, 0.5)
    horn(synth, [-17, -5], 0.78, 1.5, 0.84)
    thud(synth, 0.78, 0.6)
  },
  win(synth: Synth): void {
    chime(synth, [-5, 0, 4, 7, 12, 16, 19], 0.1, 0.8)
    horn(synth, [-12, -5, 0, 4], 0.4, 0.3)
    horn(synth, [-12, -5, 4, 7, 12], 0.62, 2.2)
  },
  bell(synth: Synth): void {
    chime(synth, [19, 19, 19], 0.28, 1.6)
    chime(synth, [8, 8, 8], 0.28, 2)
  },
  join: (synth: Synth): void => chime(synth, [0, 4, 9], 0.06, 0.3),
}

export type Cue = keyof typeof CUES
