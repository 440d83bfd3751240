import type { Note, Voice } from './score/notes'

/** Times are in seconds. */
interface Patch {
  /** The strength of each harmonic, or a hiss around the note's pitch. */
  readonly sound: readonly number[] | 'hiss'
  readonly gain: number
  readonly attack: number
  /** How long a held note takes to fall to about a third. */
  readonly decay: number
  /** The same, once it is let go. */
  readonly release: number
  /** The highest harmonic that sounds at first. It dulls as the note dies. */
  readonly bright: number
}

const PATCHES: Record<Voice, Patch> = {
  bass: {
    sound: [1, 0.7, 0.35, 0.2, 0.1],
    gain: 0.5,
    attack: 0.01,
    decay: 0.6,
    release: 0.04,
    bright: 7,
  },
  keys: {
    sound: [1, 0.35, 0.12, 0.08],
    gain: 0.17,
    attack: 0.008,
    decay: 0.9,
    release: 0.07,
    bright: 5,
  },
  vibes: {
    sound: [1, 0, 0, 0.25],
    gain: 0.36,
    attack: 0.004,
    decay: 0.5,
    release: 0.14,
    bright: 5,
  },
  flute: { sound: [1, 0.2, 0.1], gain: 0.24, attack: 0.05, decay: 2, release: 0.05, bright: 4 },
  brass: {
    sound: [1, 0.8, 0.6, 0.5, 0.35, 0.25, 0.15],
    gain: 0.36,
    attack: 0.025,
    decay: 1.2,
    release: 0.04,
    bright: 8,
  },
  drum: {
    sound: [1, 0.8, 0.4, 0.2],
    gain: 0.5,
    attack: 0.005,
    decay: 0.07,
    release: 0.04,
    bright: 5,
  },
  block: { sound: [1, 0, 0.3], gain: 0.2, attack: 0.002, decay: 0.02, release: 0.02, bright: 4 },
  brush: { sound: 'hiss', gain: 0.16, attack: 0.012, decay: 0.05, release: 0.03, bright: 2 },
}

/** After this many releases a note is too faint for its stop to click. */
const TAIL = 7

/** Sounds a note from `start` for `seconds`, on the context's clock. */
export type Instruments = (note: Note, start: number, seconds: number, output: AudioNode) => void

export function createInstruments(context: BaseAudioContext): Instruments {
  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate)
  hiss.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1))
  const waves = new Map<Patch['sound'], PeriodicWave>()

  function sourceOf(sound: Patch['sound'], frequency: number): AudioScheduledSourceNode {
    if (sound === 'hiss') return new AudioBufferSourceNode(context, { buffer: hiss })
    const periodicWave = waves.get(sound) ?? new PeriodicWave(context, { imag: [0, ...sound] })
    waves.set(sound, periodicWave)
    return new OscillatorNode(context, { frequency, periodicWave })
  }

  return ({ voice, pitch, level }, start, seconds, output) => {
    const { sound, gain, attack, decay, release, bright } = PATCHES[voice]
    const hz = 440 * 2 ** ((pitch - 69) / 12)
    const source = sourceOf(sound, hz)

    const type = sound === 'hiss' ? 'bandpass' : 'lowpass'
    const filter = new BiquadFilterNode(context, { type, frequency: hz * bright })
    filter.frequency.setTargetAtTime(hz * 1.5, start, decay)

    const envelope = new GainNode(context, { gain: 0 })
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(gain * level, start + attack)
    envelope.gain.setTargetAtTime(0, start + attack, decay)
    envelope.gain.setTargetAtTime(0, start + seconds, Math.min(release, decay))

    source.connect(filter).connect(envelope).connect(output)
    source.onended = () => envelope.disconnect()
    source.start(start)
    source.stop(start + seconds + TAIL * release)
  }
}
