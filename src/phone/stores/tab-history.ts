import { defineStore } from 'pinia'
import { markRaw } from 'vue'

interface Entry {
  /** What `localStorage` would not take. */
  readonly kept?: Record<string, string>
  /** Added for a sheet, so that Back has something to undo. */
  readonly extra?: boolean
}

/**
 * This tab's place in the browser's history. Its state outlives a reload even where storage is
 * blocked and, unlike its address, does not travel with a shared link.
 */
export const useTabHistory = defineStore('tab-history', () => {
  const current = (): Entry => history.state ?? {}
  const kept = { ...current().kept }
  let extra = current().extra === true
  let address: string | undefined
  let closeSheet = (): boolean => false

  const save = (): void => history.replaceState({ kept, extra }, '', address)

  /** `localStorage`, or this tab's history where that is blocked or full. */
  const storage: Pick<Storage, 'getItem' | 'setItem'> = {
    getItem: (key) => kept[key] ?? localStorage.getItem(key),
    setItem(key, value) {
      // Safari throws at a page that rewrites its history too often.
      if (kept[key] === value) return
      try {
        localStorage.setItem(key, value)
        if (!(key in kept)) return
        delete kept[key]
      } catch {
        kept[key] = value
      }
      save()
    },
  }

  function setAddress(path: string): void {
    address = path
    save()
  }

  /** Until the next Back, which calls `close`. That says whether anything was still open. */
  function catchBack(close: () => boolean): void {
    closeSheet = close
    if (!extra) history.pushState({ kept, extra: (extra = true) }, '')
  }

  // A sheet that is closed by its button leaves its entry for the next one, since going back
  // takes time and would race a reload. Back then steps over that entry.
  window.addEventListener('popstate', () => {
    const back = extra && !current().extra
    extra = current().extra === true
    save()
    if (back && !closeSheet()) history.back()
  })

  return { storage: markRaw(storage), setAddress, catchBack }
})
