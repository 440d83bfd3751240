// Runs in the page: the TV's own band, cues and master, played into a buffer instead of a speaker.
import { CUES, type Cue } from '#ui/sound/cues'
import { createMaster } from '#ui/sound/master'
import { createSynth } from '#ui/sound/synth'
import { createBand, TICK_MS } from '../../../src/renderer/sound/band'
import { lobbyBar } from '../../../src/renderer/sound/score/lobby'
import { pulseBar } from '../../../src/renderer/sound/score/pulse'
import { STINGS, type Sting } from '../../../src/renderer/sound/score/stings'

const RATE = 44_100

/** Times are in seconds. */
export interface Take {
  seconds: number
  /** The lobby's loop from this bar, or the pulse at this tension. */
  piece?: { lobby: number } | { pulse: number }
  events?: { at: number; cue?: Cue; sting?: Sting; stop?: true }[]
}

/** The peak, and each second's RMS, at full volume. Anything over 1 clips. */
export async function mixdown({ seconds, piece, events = [] }: Take) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE)
  const master = createMaster(context)
  const synth = createSynth(context, master)
  const band = createBand(context, master)
  if (piece)
    band.play((bar) =>
      'lobby' in piece ? lobbyBar(piece.lobby + bar) : pulseBar(bar, piece.pulse),
    )

  for (let ms = 0; ms < seconds * 1000; ms += TICK_MS) {
    void context.suspend(ms / 1000).then(() => {
      for (const { at, cue, sting, stop } of events) {
        if (Math.round((at * 1000) / TICK_MS) * TICK_MS !== ms) continue
        if (cue) CUES[cue](synth)
        if (sting) band.sting(STINGS[sting])
        if (stop) band.stop()
      }
      band.tick()
      return context.resume()
    })
  }

  const samples = (await context.startRendering()).getChannelData(0)
  const rms = (part: Float32Array) =>
    Math.sqrt(part.reduce((sum, it) => sum + it * it, 0) / part.length)
  return {
    peak: samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0),
    levels: Array.from({ length: seconds }, (_, at) =>
      rms(samples.subarray(at * RATE, (at + 1) * RATE)),
    ),
  }
}
