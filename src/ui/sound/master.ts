/** The compressor makes up the gain that it takes away, and lets a sharp attack through on top. */
const HEADROOM = 0.72

/** The volume control that every sound passes through, and what keeps their sum from clipping. */
export function createMaster(context: BaseAudioContext): GainNode {
  const master = context.createGain()
  const trim = context.createGain()
  trim.gain.value = HEADROOM
  master.connect(context.createDynamicsCompressor()).connect(trim).connect(context.destination)
  return master
}
