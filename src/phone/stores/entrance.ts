import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { closeEntrance, type Entrance } from '../entrance/entrance'
import { storedOnPhone } from './stored-on-phone'

export const useEntrance = defineStore('entrance', () => {
  /** The name form, while it stands in the place of the whole app. */
  const shown = shallowRef<Entrance | null>(null)
  /** A name that was typed and has no seat yet. It outlasts a wrong code and a locked room. */
  const draft = storedOnPhone('draft-name', '')

  function close(): void {
    shown.value = null
    draft.value = closeEntrance() ?? draft.value
  }

  return { shown, draft, close }
})
