import { defineStore } from 'pinia'
import { computed, watch, watchEffect } from 'vue'
import { useSound } from '#ui/sound/sound'
import { useNight } from '../stores/night'

/** Which screen plays the room's sound. The laptop is silent while a watching screen has it. */
export const useTakeover = defineStore('takeover', () => {
  const night = useNight()
  const sound = useSound()

  const holder = computed(() => night.room?.sound ?? null)
  const here = computed(() => holder.value === (night.screen ?? null))

  function take(on: boolean): void {
    // This is a gesture, and a screen that is muted would leave the room with no sound at all.
    if (on) sound.muted.value = false
    sound.unlock()
    void night.hub.send({ type: 'take-sound', on })
  }

  watchEffect(() => (sound.elsewhere.value = night.hosting && holder.value !== null))

  // A screen that drops out loses the sound with its number, and asks again when it is back.
  let hadIt = false
  watch(night.hub.status, (status, before) => {
    if (before === 'online') hadIt = here.value && !night.hosting
    if (status === 'online' && hadIt && holder.value === null) take(true)
  })

  return { holder, here, take }
})
