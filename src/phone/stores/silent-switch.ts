import { defineStore } from 'pinia'
import { watchEffect } from 'vue'
import { useSound } from '#ui/sound/sound'
import { usePreferences } from './preferences'

/**
 * An iPhone's silent switch mutes Web Audio unless the page plays as a music app does, which pauses
 * any other. So it is the guest's choice.
 */
export const useSilentSwitch = defineStore('silent-switch', () => {
  const { audioSession } = navigator as { audioSession?: { type: string } }
  const preferences = usePreferences()
  const { muted } = useSound()

  watchEffect(() => {
    if (!audioSession) return
    audioSession.type = preferences.soundOnSilent && !muted.value ? 'playback' : 'auto'
  })

  return { present: audioSession !== undefined }
})
