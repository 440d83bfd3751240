import { refAutoReset } from '@vueuse/core'
import { defineStore } from 'pinia'

/** Cleared after this, so that nobody who takes the phone can swipe to what was said. */
const LINGER_MS = 5000

/** What a screen reader is told. Own dice come here only when their owner peeks. */
export const useScreenReader = defineStore('screen-reader', () => {
  const line = refAutoReset({ text: '', serial: 0 }, LINGER_MS)
  let serial = 0

  function say(...sentences: readonly string[]): void {
    const stopped = sentences.filter(Boolean).map((it) => (/[.!?。！？]$/.test(it) ? it : `${it}.`))
    line.value = { text: stopped.join(' '), serial: ++serial }
  }

  return { line, say }
})
