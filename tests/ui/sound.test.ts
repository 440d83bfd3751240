import { afterEach, expect, it, vi } from 'vitest'
import { CUES } from '#ui/sound/cues'
import { createSound } from '#ui/sound/sound'

afterEach(() => void vi.useRealTimers())

function device(saved = new Map()) {
  const started = []
  const param = () => ({
    setValueAtTime() {},
    linearRampToValueAtTime() {},
    exponentialRampToValueAtTime: (value) => expect(value).toBeGreaterThan(0),
  })
  const node = () => ({
    ...{ gain: param(), frequency: param(), Q: param() },
    connect: (next) => next,
    start: (at) => started.push(at),
    stop() {},
  })
  class AudioContext {
    state = 'suspended'
    currentTime = 0
    resume = async () => void (this.state = 'running')
    createBuffer = () => ({ getChannelData: () => new Float32Array(8) })
    createGain = node
    createOscillator = node
    createBufferSource = node
    createBiquadFilter = node
    createDynamicsCompressor = node
  }
  const gestures = new EventTarget()
  const storage = () => ({
    getItem: (key) => saved.get(key),
    setItem: (key, text) => saved.set(key, text),
  })
  const sound = createSound({ storage, gestures, AudioContext } as any)
  return { sound, started, tap: () => gestures.dispatchEvent(new Event('touchend')) }
}

it.each(Object.keys(CUES))('plays %s once a tap has unlocked it, unless muted', (cue: any) => {
  const { sound, started, tap } = device()
  sound.play(cue)
  tap()
  sound.muted.value = true
  sound.play(cue)
  expect(started).toEqual([])
  sound.muted.value = false
  sound.play(cue)
  expect(Math.min(...started)).toBeGreaterThanOrEqual(0)
  expect(Math.max(...started)).toBeLessThan(1.5)
  expect(started).not.toEqual([])
})

it('rolls the drum for as long as it is asked, up to six seconds', () => {
  const lengthOf = (seconds) => {
    const { sound, started, tap } = device()
    tap()
    sound.play('drumroll', seconds)
    return Math.round(Math.max(...started))
  }
  expect(lengthOf(4)).toBe(4)
  expect(lengthOf(60)).toBe(6)
})

it('rattles until it is turned off', () => {
  vi.useFakeTimers()
  const { sound, started, tap } = device()
  tap()
  sound.rattle(true)
  sound.rattle(true)
  const first = started.length
  vi.advanceTimersByTime(500)
  sound.rattle(false)
  vi.advanceTimersByTime(5000)
  expect(started).toHaveLength(first * 4)
})

it('remembers the volume, and passes over one that makes no sense', () => {
  const saved = new Map()
  device(saved).sound.volume.value = 0.3
  expect(device(saved).sound.volume.value).toBe(0.3)
  expect(device(new Map([['rattlecup.volume', '40']])).sound.volume.value).toBe(0.8)
})

it('works with no storage and no Web Audio', () => {
  const storage = () => {
    throw new Error('SecurityError')
  }
  const sound = createSound({ storage, gestures: new EventTarget(), AudioContext: undefined })
  sound.muted.value = true
  sound.unlock()
  sound.play('win')
  expect(sound.muted.value).toBe(true)
  expect(sound.unlocked.value).toBe(false)
})
