import {
  computed,
  inject,
  readonly,
  ref,
  shallowRef,
  watch,
  type App,
  type InjectionKey,
  type Ref,
} from 'vue'
import { stored, type GetStorage } from '../stored'
import { CUES, RATTLE_LENGTH, type Cue } from './cues'
import { createMaster } from './master'
import { createSynth, type Synth } from './synth'

export interface Sound {
  /** From 0 to 1, remembered on this device, as is `muted`. */
  readonly volume: Ref<number>
  readonly muted: Ref<boolean>
  /** Set while another screen plays the room's sound in place of this one. */
  readonly elsewhere: Ref<boolean>
  /** Whether it is muted or plays elsewhere. */
  readonly silent: Readonly<Ref<boolean>>
  /** False while the browser is waiting for a gesture before it lets the page be heard. */
  readonly unlocked: Readonly<Ref<boolean>>
  /** Where to connect any other sound, so that it follows the volume. Unset before `unlock`. */
  readonly output: Readonly<Ref<AudioNode | undefined>>
  /** `amount` is the progress of a `count`, or the seconds of a `drumroll`. */
  play(cue: Cue, amount?: number): void
  /** Cuts short every cue that is sounding. */
  hush(): void
  /** Keeps dice rattling until it is turned off. */
  rattle(on: boolean): void
  /** Any tap or key does this. Call it at start-up where autoplay is allowed. */
  unlock(): void
  install(app: App): void
}

export interface SoundDevice {
  readonly storage: GetStorage
  readonly gestures: Pick<EventTarget, 'addEventListener'>
  readonly AudioContext: typeof AudioContext | undefined
}

const SOUND: InjectionKey<Sound> = Symbol('sound')

const isLevel = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= 1

export function createSound(device: SoundDevice): Sound {
  const volume = stored(device.storage, 'volume', 0.8, isLevel)
  const muted = stored(device.storage, 'muted', false)
  const elsewhere = ref(false)
  const silent = computed(() => muted.value || elsewhere.value)
  const unlocked = ref(false)
  const output = shallowRef<AudioNode>()
  let audio: { context: AudioContext; synth: Synth } | undefined
  let rattling: ReturnType<typeof setInterval> | undefined

  function open(context: AudioContext): NonNullable<typeof audio> {
    const master = createMaster(context)
    output.value = master
    // Squared, because loudness is heard on a curve.
    watch(volume, (level) => (master.gain.value = level ** 2), { immediate: true, flush: 'sync' })
    context.onstatechange = () => (unlocked.value = context.state === 'running')
    unlocked.value = context.state === 'running'
    return { context, synth: createSynth(context, master) }
  }

  function unlock(): void {
    if (!device.AudioContext) return
    audio ??= open(new device.AudioContext())
    if (audio.context.state !== 'running') audio.context.resume().catch(() => undefined)
  }

  function play(cue: Cue, amount?: number): void {
    // A suspended context would save cues up, and play them all at the next tap.
    if (audio?.context.state === 'running' && !silent.value) CUES[cue](audio.synth, amount)
  }

  function rattle(on: boolean): void {
    if (on === (rattling !== undefined)) return
    clearInterval(rattling)
    rattling = on ? setInterval(() => play('rattle'), RATTLE_LENGTH * 1000) : undefined
    if (on) play('rattle')
  }

  // These stay on, because iOS suspends audio again whenever the phone locks.
  for (const gesture of ['click', 'touchend', 'keydown']) {
    device.gestures.addEventListener(gesture, unlock, { capture: true, passive: true })
  }

  const sound: Sound = {
    volume,
    muted,
    elsewhere,
    silent,
    unlocked: readonly(unlocked),
    output,
    play,
    hush: () => audio?.synth.hush(),
    rattle,
    unlock,
    install: (app) => void app.provide(SOUND, sound),
  }
  return sound
}

export function useSound(): Sound {
  const sound = inject(SOUND)
  if (!sound) throw new Error('The page has not installed createSound()')
  return sound
}
