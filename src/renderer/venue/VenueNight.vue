<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { useLocaleFolder } from '#ui/i18n/translator'
import { ROUNDS_WORDS } from '#ui/rounds/words'
import { VENUE_WORDS } from '#ui/venue/words'
import LivingRoom from '../LivingRoom.vue'
import RoundsNight from '../rounds/RoundsNight.vue'
import { useNight } from '../stores/night'
import SignUp from './SignUp.vue'
import TournamentShow from './TournamentShow.vue'

/** A venue's night on the stage. `table` is the one that a watching screen was set to. */
const { room, table } = defineProps<{ room: RoomMessage; table: number | null }>()

const night = useNight()
const ready = [VENUE_WORDS, ROUNDS_WORDS].map(useLocaleFolder)

/** A table's own screen stays on it until the final. Without a tournament there is only table 1. */
const single = computed(() =>
  room.tournament
    ? table !== null && !room.tournament.final
    : table !== null || !room.venue || night.games.has(1),
)
</script>

<template>
  <template v-if="ready.every(({ value }) => value)">
    <RoundsNight
      v-if="room.event && room.rounds"
      :room
      :event="room.event"
      :rounds="room.rounds"
      :table
    />
    <LivingRoom v-else-if="single" :room :table="table ?? 1" />
    <TournamentShow v-else-if="room.tournament" :room :tournament="room.tournament" />
    <SignUp v-else :room />
  </template>
</template>
