import { createInstruments } from './instruments'
import { secondsOf, type Phrase, type Piece } from './score/notes'

/** Plays the score. Nothing here knows about the game. */
export interface Band {
  /** Fades to this piece, which picks up at the bar where it last left off. */
  play(piece: Piece | null): void
  /** Plays at once. The piece waits for it to end. */
  sting(phrase: Phrase): void
  /** Cuts everything short, a sting too. */
  stop(): void
  /** Plays softly, for someone to speak over. */
  duck(on: boolean): void
  /** Hands the next notes to the audio clock. Call it every `TICK_MS`. */
  tick(): void
}

export const TICK_MS = 100

/** Far below the cues, and below a conversation. */
const LEVEL = 0.13
const DUCKED = 0.3

// In seconds.
const AHEAD = 0.5
const LEAD_IN = 0.02
const FADE = 0.08
const CUT = 0.012

/** Notes that are handed over cannot be taken back, so they are silenced by closing their channel. */
function close(channel: GainNode | undefined, seconds: number): void {
  channel?.gain.setTargetAtTime(0, channel.context.currentTime, seconds)
}

export function createBand(context: BaseAudioContext, output: AudioNode): Band {
  const sound = createInstruments(context)
  const fader = new GainNode(context, { gain: LEVEL })
  fader.connect(output)
  const places = new Map<Piece, number>()
  let playing: { piece: Piece; channel: GainNode } | undefined
  let stings: GainNode | undefined
  let nextBarAt = 0
  let stingEndsAt = 0
  let ducked = false

  function open(): GainNode {
    const channel = new GainNode(context)
    channel.connect(fader)
    return channel
  }

  /** Returns when the phrase ends. */
  function perform(phrase: Phrase, start: number, channel: GainNode): number {
    const beat = 60 / phrase.tempo
    for (const note of phrase.notes)
      sound(note, start + note.at * beat, note.length * beat, channel)
    return start + secondsOf(phrase)
  }

  function play(piece: Piece | null): void {
    if (piece === (playing?.piece ?? null)) return
    close(playing?.channel, FADE)
    playing = piece ? { piece, channel: open() } : undefined
    nextBarAt = 0
  }

  return {
    play,
    sting(phrase) {
      const piece = playing?.piece ?? null
      play(null)
      play(piece)
      stings ??= open()
      stingEndsAt = perform(phrase, context.currentTime + LEAD_IN, stings)
    },
    stop() {
      for (const channel of [playing?.channel, stings]) close(channel, CUT)
      playing = stings = undefined
      stingEndsAt = 0
    },
    duck(on) {
      if (on === ducked) return
      ducked = on
      fader.gain.setTargetAtTime(on ? LEVEL * DUCKED : LEVEL, context.currentTime, on ? 0.05 : 0.4)
    },
    tick() {
      // A page that was held up starts its next bar late, rather than playing the missed ones at once.
      const start = Math.max(nextBarAt, stingEndsAt, context.currentTime + LEAD_IN)
      if (!playing || start > context.currentTime + AHEAD) return
      const bar = places.get(playing.piece) ?? 0
      places.set(playing.piece, bar + 1)
      nextBarAt = perform(playing.piece(bar), start, playing.channel)
    },
  }
}
