import { useTimestamp } from '@vueuse/core'
import { defineStore } from 'pinia'
import { reactive } from 'vue'
import { afterReacting } from '#shared/reactions'

/** Keeps to the hub's limit, so that a guest who is tapping away is never refused. */
export const useReactionLimit = defineStore('reaction-limit', () => {
  const now = useTimestamp({ interval: 500 })
  const restedAt = reactive(new Map<string, number>())

  function spend(player: string): boolean {
    const rested = afterReacting(restedAt.get(player) ?? 0, Date.now())
    if (rested !== null) restedAt.set(player, rested)
    return rested !== null
  }

  return {
    spend,
    isSpent: (player: string) => afterReacting(restedAt.get(player) ?? 0, now.value) === null,
  }
})
