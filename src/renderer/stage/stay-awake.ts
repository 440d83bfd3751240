import { useDocumentVisibility, useEventListener, useWakeLock } from '@vueuse/core'
import { watch } from 'vue'

/** Keeps the display lit. A browser drops the lock when the page hides, and some want a gesture. */
export function useStayAwake(): void {
  const { isActive, request } = useWakeLock()

  function hold(): void {
    if (!isActive.value) request('screen').catch(() => undefined)
  }

  watch(useDocumentVisibility(), hold, { immediate: true })
  useEventListener(['click', 'keydown'], hold)
}
