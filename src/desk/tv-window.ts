import { useEventListener } from '@vueuse/core'
import { moveFocus } from '#ui/input/arrow-keys'
import type { Hub } from '#ui/connection/hub'
import { onPlayBegun } from '#ui/host/host'
import { useRoomLanguage } from '#ui/i18n/translator'

/** On the laptop the desk borrows the TV's window, language and keys. Returns the way back. */
export function useTvWindow(hub: Hub): () => void {
  function backToTv(): void {
    // A field may save its text when it is left.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    location.assign(`/tv${location.hash}`)
  }

  useRoomLanguage(hub.room)
  useEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !event.defaultPrevented) backToTv()
    else moveFocus(event, document.body)
  })

  // What arrives while connecting is no news.
  onPlayBegun(hub, () => hub.status.value === 'online' && backToTv())

  return backToTv
}
