import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { gamesInPlay } from '#ui/connection/views'
import { useNight } from '../stores/night'

/** Which of a party's rings has the sound and the full reveal. */
export const useSpotlight = defineStore('spotlight', () => {
  const night = useNight()

  const rings = computed(() => gamesInPlay(night.games))
  const table = ref(1)

  // It goes to a ring whose reveal has just begun, unless the other's is still on.
  watch(
    rings,
    (now, before = []) => {
      const lit = now.find((ring) => ring.table === table.value)
      if (lit?.phase === 'reveal') return
      const wasOn = (number: number): boolean =>
        before.some((it) => it.table === number && it.phase === 'reveal')
      const next =
        now.find((ring) => ring.phase === 'reveal' && !wasOn(ring.table)) ?? lit ?? now[0]
      table.value = next?.table ?? 1
    },
    { immediate: true, flush: 'sync' },
  )

  return { rings, table }
})
