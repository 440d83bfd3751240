import { seeded } from '../support/random'

const G = 9.81

/** Made-up accelerometer readings: each motion gives the force, gravity included, at a second. */
export function traces(seed: number) {
  const random = seeded(seed)
  const between = (low, high) => low + ((high - low) * random(10_000)) / 10_000
  const wave = (hz, t) => Math.sin(2 * Math.PI * hz * t)
  const tilted = (angle) => [0, G * Math.sin(angle), G * Math.cos(angle)]
  const plus = (a, b) => a.map((part, axis) => part + b[axis])
  const grip = between(0, 1.4)
  const held = tilted(grip)

  const motions = {
    still: () => () => held,
    walking() {
      const [pace, bounce] = [between(1.5, 2.4), between(2, 6)]
      const heel = (t) => ((t * pace) % 1 < 0.08 ? bounce : 0)
      return (t) =>
        plus(held, [2 * wave(pace / 2, t), wave(pace, t), bounce * wave(pace, t) + heel(t)])
    },
    /** Pushed across the table, turned round on the way, stopped, and grabbed with a jolt. */
    handingOver() {
      const [length, push, jolt] = [between(0.4, 0.9), between(6, 16), between(5, 20)]
      return (t) => {
        const done = Math.min(t / length, 1)
        const grab = t > length && t < length + 0.05 ? jolt : 0
        return plus(tilted(grip + Math.PI * done), [push * wave(1, done), grab, 0])
      }
    },
    droppedOnTable() {
      const [knock, ring] = [between(20, 60), between(18, 29)]
      const bounce = (t) => knock * Math.exp(-t / 0.05) * Math.cos(2 * Math.PI * ring * t)
      return (t) => (t < 0.15 ? [0, 0, 0] : [0, 0, G + bounce(t - 0.15)])
    },
    shaking() {
      const [hz, force, angle] = [between(2.8, 7), between(16, 40), between(0, Math.PI)]
      const along = [Math.cos(angle), Math.sin(angle), 0]
      return (t) =>
        plus(
          held,
          along.map((part) => part * force * wave(hz, t)),
        )
    },
    swirling() {
      const [hz, force] = [between(3, 6), between(16, 30)]
      return (t) => plus(held, [force * wave(hz, t), force * wave(hz, t + 0.25 / hz), 0])
    },
  }

  /** Each step is a motion and its length in seconds. Samples come with noise and uneven timing. */
  return (steps: [keyof typeof motions, number][], rate = 60) => {
    const samples = []
    let start = 0
    for (const [name, seconds] of steps) {
      const forceAt = motions[name]()
      for (let t = 0; t < seconds; t += between(0.85, 1.15) / rate) {
        const force = forceAt(t).map((part) => part + between(-0.4, 0.4))
        samples.push({ at: (start + t) * 1000, force })
      }
      start += seconds
    }
    return samples
  }
}
