import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export type OpenSheet =
  | {
      readonly name:
        | 'menu'
        | 'sound'
        | 'house-rules'
        | 'add-bot'
        | 'join-help'
        | 'how-to'
        | 'summary'
        | 'another-tv'
    }
  | { readonly name: 'rules' | 'scorecard'; readonly table: number }
  | { readonly name: 'player'; readonly player: string }

/** The one sheet that lies over the screen, if any. */
export const useSheets = defineStore('sheets', () => {
  const current = shallowRef<OpenSheet | null>(null)
  return {
    current,
    open: (sheet: OpenSheet): void => void (current.value = sheet),
    close: (): void => void (current.value = null),
  }
})
