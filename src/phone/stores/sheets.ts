import { defineStore } from 'pinia'
import { shallowRef, watchEffect } from 'vue'
import type { GameId } from '#shared/games/index'
import { useHub } from '#ui/connection/hub'
import { useTabHistory } from './tab-history'

export type Sheet =
  | { readonly name: 'menu' | 'table' | 'shake' | 'add-player' | 'host' | 'tonight' }
  | { readonly name: 'rules'; readonly game?: GameId }
  | { readonly name: 'practice' | 'review' | 'circles' }
  // Pocket's, whose titles come with its own words.
  | { readonly name: 'house-rules' | 'add-bot' | 'keep' }
  | { readonly name: 'cup' | 'record'; readonly player: string }

/** The page that lies over the game, if any. */
export const useSheets = defineStore('sheets', () => {
  const current = shallowRef<Sheet | null>(null)
  const { room } = useHub()
  const history = useTabHistory()

  function close(): void {
    current.value = null
  }

  function open(sheet: Sheet): void {
    current.value = sheet
    history.catchBack(() => {
      const wasOpen = current.value !== null
      close()
      return wasOpen
    })
  }

  watchEffect(() => {
    const forHost = current.value?.name === 'host' || current.value?.name === 'tonight'
    if (forHost && !room.value?.desk) close()
  })

  return { current, open, close }
})
