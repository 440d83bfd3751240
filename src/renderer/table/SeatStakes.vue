<script setup lang="ts">
import { computed } from 'vue'
import type { GameId } from '#shared/games/index'
import Stakes from '#ui/props/Stakes.vue'
import type { TableSeat } from './seats'

/** In pixels: the gap between two, and what the tag round them takes. */
const GAP = 5
const FRAME = 16

/** As large as the seat allows, and faint until the dice have been rolled. */
const { seat } = defineProps<{ game: GameId; seat: TableSeat }>()

const size = computed(() => {
  const { width, size: cup } = seat.place
  const most = cup > 160 ? 28 : cup > 100 ? 24 : 20
  return Math.min(most, Math.floor((width - FRAME + GAP) / seat.of) - GAP)
})
</script>

<template>
  <Stakes
    :class="{ unrolled: seat.roll === 'waiting' }"
    :style="{ fontSize: `${size}px` }"
    :game
    :left="seat.left"
    :of="seat.of"
  />
</template>

<style scoped>
.unrolled {
  opacity: 0.55;
}
</style>
