import { defineStore } from 'pinia'
import { ref, watchEffect } from 'vue'
import { sampleOf, type Sample } from './detector'

/**
 * Over plain HTTP browsers hide the sensor: it is `insecure` where there is a secure page to go to,
 * and otherwise `out-of-reach`. `on` takes a real sample.
 */
type SensorState = 'insecure' | 'out-of-reach' | 'off' | 'on' | 'denied' | 'missing'

/** Chrome has `requestPermission` too, so it does not mean an iPhone. */
interface Permissioned {
  requestPermission?(): Promise<string>
}

const FIRST_SAMPLE_MS = 1500
const TEXT_FIELD = 'textarea, input:not([type=range]):not([type=checkbox]):not([type=radio])'

export const useSensor = defineStore('sensor', () => {
  const state = ref<SensorState>(window.isSecureContext ? 'off' : 'insecure')
  /** iOS answers a shake with "Undo Typing" for as long as a document that was typed in lives. */
  const typedIn = ref(false)
  const listeners = new Set<(sample: Sample) => void>()

  function receive(event: DeviceMotionEvent): void {
    const sample = sampleOf(event)
    if (!sample) return
    state.value = 'on'
    for (const listener of listeners) listener(sample)
  }

  function stop(): void {
    window.removeEventListener('devicemotion', receive)
  }

  /** Enough by itself wherever permission is not needed, or was given before. */
  function listen(): void {
    stop()
    if (window.isSecureContext && !typedIn.value) window.addEventListener('devicemotion', receive)
  }

  /** Must be called straight from a tap. */
  async function ask(): Promise<void> {
    const motion = window.DeviceMotionEvent as Permissioned | undefined
    // It rejects when the tap did not count as one. Nobody was asked, so the next tap can ask.
    const answer = await motion?.requestPermission?.().catch(() => 'unasked')
    if (answer === 'unasked') return
    if (answer === 'denied') return void (state.value = 'denied')
    listen()
    await new Promise((resolve) => setTimeout(resolve, FIRST_SAMPLE_MS))
    if (state.value !== 'on') state.value = 'missing'
  }

  function onSample(listener: (sample: Sample) => void): () => void {
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }

  window.addEventListener('focusin', ({ target }) => {
    if (!(target as Element).matches?.(TEXT_FIELD)) return
    typedIn.value = true
    stop()
  })

  return { state, typedIn, listen, ask, onSample }
})

/**
 * Listens for shakes once the guest is `settled`: seated, with no form open. If this document has
 * been typed in, it is loaded afresh first, unless that would lose something.
 */
export function useShakeListening(settled: () => boolean, mayReload = () => true): void {
  const sensor = useSensor()
  let leaving = false
  watchEffect(() => {
    if (leaving || !settled() || !window.isSecureContext) return
    sensor.typedIn &&= mayReload()
    if (!sensor.typedIn) return sensor.listen()
    leaving = true
    location.reload()
  })
}
