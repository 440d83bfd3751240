import type { Pinia } from 'pinia'
import { createSound, type Sound } from '#ui/sound/sound'
import { useTabHistory } from '../stores/tab-history'

export function createPhoneSound(pinia: Pinia): Sound {
  return createSound({
    storage: () => useTabHistory(pinia).storage,
    gestures: window,
    AudioContext: window.AudioContext,
  })
}
