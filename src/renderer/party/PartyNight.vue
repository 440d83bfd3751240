<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import { useSound } from '#ui/sound/sound'
import Lobby from '../lobby/Lobby.vue'
import AnnouncementBand from '../notices/AnnouncementBand.vue'
import { useSpoken } from '../stores/announcer'
import TableScreen from '../table/TableScreen.vue'
import Interlude from './Interlude.vue'
import PartyFinale from './PartyFinale.vue'
import Rings from './Rings.vue'
import { useSpotlight } from './spotlight'

/** A party on the stage. A screen that was set to one `table` keeps to that ring while it plays. */
const { room, event, table } = defineProps<{
  room: RoomMessage
  event: TimedEvent
  table: number | null
}>()

const { t } = useI18n()
const sound = useSound()
const spotlight = useSpotlight()

const rings = computed(() => {
  if (room.seating || event.stage === 'between' || event.stage === 'over') return []
  const own = spotlight.rings.filter((game) => game.table === table)
  return own.length > 0 ? own : spotlight.rings
})
const only = computed(() => (rings.value.length === 1 ? rings.value[0] : undefined))

watch(
  () => event.rung || event.ending !== null,
  (rung) => rung && sound.play('bell'),
)
useSpoken(() => (rings.value.some(({ lastHand }) => lastHand) ? t('play.lastHand') : null))
</script>

<template>
  <AnnouncementBand
    v-if="room.announcement && !only"
    :key="room.announcementId"
    :text="room.announcement"
  />
  <Transition name="scene" mode="out-in">
    <Lobby v-if="room.seating" :room :playing="event.stage !== 'over'" />
    <PartyFinale v-else-if="event.stage === 'over'" :key="event.id" :room :event />
    <Interlude v-else-if="event.stage === 'between'" :key="`before ${event.game}`" :room :event />
    <TableScreen v-else-if="only" :key="`${event.game} ${only.table}`" :game="only" />
    <Rings v-else-if="rings.length > 1" :key="event.game" :event :rings />
  </Transition>
</template>
