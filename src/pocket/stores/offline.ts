import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { Workbox } from 'workbox-window'

/** `untrusted` is an address with no certificate that the browser trusts. `failed` is any other cause. */
type Keeping = 'asking' | 'kept' | 'untrusted' | 'failed'

/** Chromium's offer to install a page. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>
}

/** Whether this page will open with no network, and whether a newer one is waiting to take its place. */
export const useOffline = defineStore('offline', () => {
  const keeping = ref<Keeping>(window.isSecureContext ? 'asking' : 'untrusted')
  const updateWaiting = ref(false)
  /** The newer one has taken over, so this page's files may be gone. */
  const outdated = ref(false)
  const offer = shallowRef<InstallOffer | null>(null)
  let takeOver = (): void => undefined

  async function keep(): Promise<void> {
    const workbox = new Workbox('./sw.js')
    takeOver = () => workbox.messageSkipWaiting()
    if (navigator.serviceWorker.controller) keeping.value = 'kept'
    workbox.addEventListener('waiting', () => (updateWaiting.value = true))
    workbox.addEventListener('controlling', ({ isUpdate }) => {
      outdated.value = Boolean(isUpdate) || updateWaiting.value
    })
    workbox.addEventListener('redundant', () => {
      if (keeping.value === 'asking') keeping.value = 'failed'
    })
    await workbox.register()
    // An installed page is seldom loaded afresh, which is when a browser would look by itself.
    useEventListener(document, 'visibilitychange', () => workbox.update().catch(() => undefined))
    await navigator.serviceWorker.ready
    keeping.value = 'kept'
  }

  function explain(error: Error): void {
    if (keeping.value === 'kept') return
    keeping.value = /certificate/i.test(error.message) ? 'untrusted' : 'failed'
  }

  function update(): void {
    if (outdated.value) location.reload()
    else if (updateWaiting.value) takeOver()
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
