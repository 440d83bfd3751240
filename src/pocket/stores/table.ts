import { useDocumentVisibility } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch, watchEffect } from 'vue'
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import { useHub } from '#ui/connection/hub'
import { useReveal } from '#ui/table-clock'
import { useOwnPlayers } from '../../phone/stores/own-players'
import { usePhoneHolder } from '../../phone/stores/phone-holder'
import { usePhoneSender } from '../../phone/stores/sender'
import { useSheets } from '../../phone/stores/sheets'
import { usePlace } from './place'

/** The game in play, which pauses whenever nobody can be watching it. */
export const useTable = defineStore('table', () => {
  const hub = useHub()
  const own = useOwnPlayers()
  const holder = usePhoneHolder()
  const sheets = useSheets()
  const place = usePlace()
  const visibility = useDocumentVisibility()
  const { run } = usePhoneSender()

  const live = computed(() => [...hub.games.value.values()].find(({ phase }) => phase !== 'over'))
  /** From the moment that the game is out of sight, until somebody says that they have the phone. */
  const putAway = ref(true)

  const hasShark = computed(() => hub.room.value?.players.some(({ level }) => level === 'shark'))

  const { beat } = useReveal(() => live.value)
  const playing = computed(() =>
    own.players.some(({ id }) => live.value && isIn(seatsOf(live.value), id)),
  )
  /** With no TV, a reveal has to go round the table. So it stays, unless only robots are left. */
  const awaited = computed(() => live.value?.phase === 'reveal' && playing.value)
  const told = computed(() => awaited.value && beat.value === 'loss')

  // Whoever leaves may be holding the phone, and the one who stays would need no hand-over.
  watch([() => visibility.value, () => place.current, () => own.players.length], () => {
    putAway.value = true
    if (live.value) sheets.close()
  })
  watchEffect(() => {
    const on = live.value !== undefined && (putAway.value || told.value)
    if (on !== hub.room.value?.paused) void hub.send({ type: 'pause', on })
  })

  function start(): void {
    putAway.value = false
    if (hub.room.value) void run({ type: 'start', ...hub.room.value.lineup })
  }

  function pickUp(player: string): void {
    putAway.value = false
    holder.take(player)
  }

  function endReveal(): void {
    void hub.send({ type: 'pause', on: false })
    void hub.send({ type: 'skip' })
  }

  return { live, hasShark, putAway, awaited, told, start, pickUp, endReveal }
})
