import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { moveFocus } from '#ui/input/arrow-keys'
import type { Hub } from '#ui/connection/hub'
import { preferredLanguage } from '#ui/i18n/languages'
import { useTranslator } from '#ui/i18n/translator'

/** On the laptop the desk borrows the TV's window, language and keys. Returns the way back. */
export function useTvWindow({ room, games, status }: Hub): () => void {
  function backToTv(): void {
    // A field may save its text when it is left.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    location.assign(`/tv${location.hash}`)
  }

  watch(
    () => room.value?.language ?? preferredLanguage(navigator.languages),
    useTranslator().setLanguage,
  )
  useEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !event.defaultPrevented) backToTv()
    else moveFocus(event, document.body)
  })

  function isFirstRound(): boolean {
    const game = games.value.get(1)
    return !room.value?.tournament && game?.phase === 'play' && game.public.round === 1
  }
  // A game or a seating that a phone starts must be seen. What arrives while connecting is no news.
  for (const hasBegun of [isFirstRound, () => Boolean(room.value?.seating)])
    watch(hasBegun, (begun) => begun && status.value === 'online' && backToTv(), { flush: 'sync' })

  return backToTv
}
