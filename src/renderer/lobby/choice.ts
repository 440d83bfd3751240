import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useNight } from '../stores/night'

const USUAL_MINUTES = 60

/** What the lobby's Start would start: a party, until someone picks or plays a single game. */
export const useChoice = defineStore('lobby-choice', () => {
  const night = useNight()

  const party = ref(true)
  const minutes = ref<number>(USUAL_MINUTES)

  watch(
    () => night.room && JSON.stringify(night.room.lineup),
    (_, before) => before && (party.value = false),
  )
  watch(
    () => night.room?.summary.events.slice(-1)[0]?.kind,
    (kind) => kind && (party.value = kind !== 'casual'),
    { immediate: true },
  )

  return { party, minutes }
})
