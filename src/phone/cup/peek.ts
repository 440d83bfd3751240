import { useDocumentVisibility, useEventListener, useTimeoutFn } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'

/** A guest who taps where they should hold still gets a look. */
const GLANCE_MS = 1200
const LINGER_MS = 3000

interface Peek {
  readonly open: Readonly<Ref<boolean>>
  press(): void
  release(): void
  toggle(): void
}

/**
 * Whether the dice are uncovered. If it `lingers`, they stay so for a while after the thumb has left.
 * They are covered whenever the page is hidden or `allowed` changes.
 */
export function usePeek(allowed: () => boolean, lingers: () => boolean): Peek {
  const open = ref(false)
  let pressed = false
  const glance = useTimeoutFn(() => (open.value &&= pressed), GLANCE_MS, { immediate: false })
  const linger = useTimeoutFn(cover, LINGER_MS, { immediate: false })

  function cover(): void {
    glance.stop()
    linger.stop()
    open.value = pressed = false
  }

  watch([useDocumentVisibility(), allowed], cover, { flush: 'sync' })
  useEventListener(['blur', 'pagehide'], cover)

  return {
    open,
    press() {
      cover()
      open.value = pressed = allowed()
      if (!lingers()) glance.start()
    },
    release() {
      pressed = false
      if (lingers()) linger.start()
      else if (!glance.isPending.value) cover()
    },
    toggle() {
      const wasOpen = open.value
      cover()
      open.value = !wasOpen && allowed()
    },
  }
}
