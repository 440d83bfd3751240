import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useHub } from '#ui/connection/hub'
import { usePhoneSender } from './sender'

/** This phone's request for the seat of a player who is offline. */
export const useSeatRequest = defineStore('seat-request', () => {
  const { room } = useHub()
  const { run } = usePhoneSender()
  const pending = computed(() => room.value?.requests.find(({ own }) => own))
  /** The host said no, the request lapsed, or the seat's own phone came back. */
  const declined = ref(false)
  let withdrawn: number | undefined

  async function withdraw(): Promise<void> {
    if (!pending.value) return
    withdrawn = pending.value.request
    if (!(await run({ type: 'withdraw-reclaim' }))) withdrawn = undefined
  }

  watch(pending, (now, before) => {
    if (now) declined.value = false
    else if (before) {
      declined.value = before.request !== withdrawn && !room.value?.yours.includes(before.player)
      withdrawn = undefined
    }
  })

  return { pending, declined, withdraw }
})
