import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export type Sheet =
  | { readonly name: 'menu' | 'rules' | 'table' | 'shake' | 'add-player' | 'host' }
  | { readonly name: 'cup'; readonly player: string }

/** The page that lies over the game, if any. */
export const useSheets = defineStore('sheets', () => {
  const current = shallowRef<Sheet | null>(null)
  return {
    current,
    open: (sheet: Sheet): void => void (current.value = sheet),
    close: (): void => void (current.value = null),
  }
})
