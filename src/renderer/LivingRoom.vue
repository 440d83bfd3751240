<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import Finale from './finale/Finale.vue'
import Lobby from './lobby/Lobby.vue'
import AnnouncementBand from './notices/AnnouncementBand.vue'
import { useNight } from './stores/night'
import EmptyTable from './table/EmptyTable.vue'
import TableScreen from './table/TableScreen.vue'

/** A night with one table: its lobby, its game, then its result. */
const { room, table } = defineProps<{ room: RoomMessage; table: number }>()

const night = useNight()
const game = computed(() => night.games.get(table))
/** A table in play puts the announcement up itself. */
const playing = computed(() => game.value && game.value.phase !== 'over' && !room.seating)
</script>

<template>
  <AnnouncementBand
    v-if="room.announcement && !playing"
    :key="room.announcementId"
    :text="room.announcement"
  />
  <Transition name="scene" mode="out-in">
    <EmptyTable v-if="!game && (room.venue || table > 1)" :room :table />
    <Lobby
      v-else-if="!game || (room.seating && game.phase !== 'over')"
      :room
      :playing="game !== undefined"
    />
    <Finale v-else-if="game.phase === 'over'" :room :game />
    <TableScreen
      v-else
      :key="game.game"
      :game
      :label="room.venue ? $t('play.table', table) : undefined"
    />
  </Transition>
</template>
