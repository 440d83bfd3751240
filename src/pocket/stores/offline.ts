import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

/** `untrusted` is an address with no certificate that the browser trusts. `failed` is any other cause. */
type Keeping = 'asking' | 'kept' | 'untrusted' | 'failed'

/** Chromium's offer to install a page. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>
}

/** Whether this page will open with no network, and whether a newer one is waiting to take its place. */
export const useOffline = defineStore('offline', () => {
  const keeping = ref<Keeping>(window.isSecureContext ? 'asking' : 'untrusted')
  const waiting = shallowRef<ServiceWorker | null>(null)
  /** The newer one has taken over, so this page's files may be gone. */
  const outdated = ref(false)
  const offer = shallowRef<InstallOffer | null>(null)

  async function keep(): Promise<void> {
    const { serviceWorker } = navigator
    if (serviceWorker.controller) keeping.value = 'kept'
    const registration = await serviceWorker.register('./sw.js')

    function look(): void {
      const { active, installing } = registration
      installing?.addEventListener('statechange', look)
      waiting.value = active && registration.waiting
      if (active) keeping.value = 'kept'
      else keeping.value = installing || registration.waiting ? 'asking' : 'failed'
      // Not when the first one takes charge, which changes no file.
      if (waiting.value) serviceWorker.oncontrollerchange = () => (outdated.value = true)
    }

    registration.onupdatefound = look
    look()
    // An installed page is seldom loaded afresh, which is when a browser would look by itself.
    useEventListener(document, 'visibilitychange', () => registration.update().catch(() => null))
  }

  function explain(error: Error): void {
    if (keeping.value === 'kept') return
    keeping.value = /certificate/i.test(error.message) ? 'untrusted' : 'failed'
  }

  function update(): void {
    if (outdated.value) location.reload()
    else waiting.value?.postMessage({ type: 'SKIP_WAITING' })
  }

  function install(): void {
    void offer.value?.prompt()
    offer.value = null
  }

  useEventListener<InstallOffer>(window, 'beforeinstallprompt', (event) => {
    event.preventDefault()
    offer.value = event
  })
  if (window.isSecureContext) keep().catch(explain)

  return { keeping, offer, update, install }
})
