import { useDocumentVisibility, useEventListener, useTimeoutFn } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'

/** A guest who taps where they should hold still gets a look. */
const GLANCE_MS = 1200

interface Peek {
  readonly open: Readonly<Ref<boolean>>
  press(): void
  release(): void
  toggle(): void
}

/** Whether the cup is lifted. It comes down whenever the page is hidden or `allowed` changes. */
export function usePeek(allowed: () => boolean): Peek {
  const open = ref(false)
  let pressed = false
  const glance = useTimeoutFn(() => (open.value &&= pressed), GLANCE_MS, { immediate: false })

  function cover(): void {
    glance.stop()
    open.value = pressed = false
  }

  watch([useDocumentVisibility(), allowed], cover, { flush: 'sync' })
  useEventListener(['blur', 'pagehide'], cover)

  return {
    open,
    press() {
      open.value = pressed = allowed()
      glance.start()
    },
    release() {
      pressed = false
      if (!glance.isPending.value) cover()
    },
    toggle: () => void (open.value = !open.value && allowed()),
  }
}
