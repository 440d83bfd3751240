interface Shape {
  /** Seconds from now. */
  readonly at?: number
  readonly length: number
  readonly gain: number
}

interface Tone extends Shape {
  readonly hz: number
  readonly slideTo?: number
  readonly wave?: OscillatorType
}

interface Noise extends Shape {
  readonly hz: number
  /** High rings like bone, low thuds like leather. */
  readonly sharpness?: number
}

/** The two struck sounds that every cue is made of. */
export interface Synth {
  tone(tone: Tone): void
  noise(noise: Noise): void
  /** `value`, give or take a share of it, so that no cue sounds the same twice. */
  vary(value: number, share: number): number
  /** Fades out all that has been struck, or is waiting to be. */
  hush(): void
}

const SILENT = 0.0001
const ATTACK = 0.004
const HUSH = 0.02

export function createSynth(context: BaseAudioContext, output: AudioNode): Synth {
  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate)
  hiss.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1))
  let channel = context.createGain()
  channel.connect(output)

  function strike(source: AudioScheduledSourceNode, last: AudioNode, shape: Shape): number {
    const start = context.currentTime + (shape.at ?? 0)
    const envelope = context.createGain()
    envelope.gain.value = 0
    envelope.gain.setValueAtTime(SILENT, start)
    envelope.gain.linearRampToValueAtTime(shape.gain, start + ATTACK)
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + shape.length)
    last.connect(envelope).connect(channel)
    source.onended = () => envelope.disconnect()
    source.start(start)
    source.stop(start + shape.length)
    return start
  }

  return {
    tone(tone) {
      const source = context.createOscillator()
      source.type = tone.wave ?? 'triangle'
      const start = strike(source, source, tone)
      source.frequency.setValueAtTime(tone.hz, start)
      source.frequency.exponentialRampToValueAtTime(tone.slideTo ?? tone.hz, start + tone.length)
    },
    noise(noise) {
      const source = context.createBufferSource()
      source.buffer = hiss
      const filter = context.createBiquadFilter()
      filter.type = 'bandpass'
      filter.frequency.value = noise.hz
      filter.Q.value = noise.sharpness ?? 1
      strike(source, source.connect(filter), noise)
    },
    vary: (value, share) => value * (1 + (Math.random() * 2 - 1) * share),
    hush() {
      channel.gain.setTargetAtTime(0, context.currentTime, HUSH)
      channel = context.createGain()
      channel.connect(output)
    },
  }
}
