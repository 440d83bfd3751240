import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { usePhoneHolder } from '../stores/phone-holder'

/** The reveal that ended the round before this one, if the phone saw it. */
export const useLastReveal = defineStore('last-reveal', () => {
  const holder = usePhoneHolder()
  const seen = shallowRef<GameMessage>()
  watch(
    () => holder.game,
    (now) => {
      if (now?.phase !== 'play') seen.value = now?.phase === 'reveal' ? now : undefined
    },
    { immediate: true },
  )
  const game = computed(() => {
    const [last, now] = [seen.value, holder.game]
    const follows = last && last.table === now?.table && last.public.round + 1 === now.public.round
    return follows ? last : undefined
  })
  return { game }
})
