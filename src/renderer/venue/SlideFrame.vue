<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import Byes from '#ui/venue/Byes.vue'
import ExpectedEnd from '#ui/venue/ExpectedEnd.vue'
import BarFrame from './BarFrame.vue'
import SlideHeader from './SlideHeader.vue'

/** What surrounds every slide of a tournament. */
const { tournament } = defineProps<{
  room: RoomMessage
  tournament: TournamentView
  title: string
}>()

const seating = computed(() => currentHeat(tournament).some((match) => match.stage === 'seating'))
</script>

<template>
  <BarFrame :room>
    <SlideHeader :room :tournament :title />
    <slot />
    <template #news>
      <p v-if="tournament.held">{{ $t('venue.held.show') }}</p>
      <p v-else-if="seating">{{ $t('venue.slide.checkIn') }}</p>
      <Byes v-else-if="tournament.byes.length > 0" :byes="tournament.byes" />
      <ExpectedEnd v-else-if="tournament.stage !== 'over'" :tournament :pace="room.pace" />
    </template>
    <template #tools><slot name="tools" /></template>
  </BarFrame>
</template>
