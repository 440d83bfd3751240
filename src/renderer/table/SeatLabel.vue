<script setup lang="ts">
import { computed } from 'vue'
import type { GameId } from '#shared/games/index'
import type { PlayerView } from '#shared/protocol/room'
import Chips from '#ui/props/Chips.vue'
import NameTag from '#ui/props/NameTag.vue'
import ShortName from '#ui/ShortName.vue'
import type { FloorPlan } from './floor-plan'
import NextFlag from './NextFlag.vue'
import SeatHints from './SeatHints.vue'
import type { TableSeat } from './seats'
import SeatStakes from './SeatStakes.vue'

/** The name and stakes of a player who is not on turn, and what is noted beside them. */
const { seat, who, density } = defineProps<{
  game: GameId
  seat: TableSeat
  who: PlayerView
  density: FloorPlan['density']
}>()

const tone = computed(() => {
  if (seat.role === 'next') return 'ivory'
  return seat.left === 0 || !who.online ? 'quiet' : 'ink'
})
/** Seats down a crowded side stand too close for anything to go between them. */
const stacked = computed(() => density === 'crowded' && ['left', 'right'].includes(seat.place.edge))
const flagAt = computed(() => {
  if (seat.place.edge === 'far') return 'left'
  return stacked.value ? 'right' : 'above'
})
</script>

<template>
  <div class="seat-label" :class="[density, seat.place.edge, { stacked }]">
    <NameTag class="tag" :tone>
      <ShortName data-name :name="who.name" />
      <template v-if="seat.left > 0 && seat.chips === undefined" #below
        ><SeatStakes :game :seat
      /></template>
      <template v-else-if="seat.chips !== undefined && !seat.elbowRoom" #below
        ><Chips class="count" :count="seat.chips"
      /></template>
    </NameTag>
    <NextFlag v-if="seat.role === 'next' && density !== 'ring'" :at="flagAt" />
    <SeatHints class="hints" :game :seat :width="seat.place.width" />
  </div>
</template>

<style scoped>
.seat-label {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  align-items: center;
  max-width: 100%;
}

.tag {
  font-size: var(--tv-2);
  line-height: 1.15;
}

.ring .tag,
.crowded:not(.front) .tag {
  --gap-small: var(--space-1);
  --gap-hair: calc(var(--space-1) * 0.75);
  font-size: calc(var(--tv-1) + var(--space-1));
}

.count {
  --chip-height: 0.85;
  font-size: var(--tv-1);
}

.stacked .count {
  border-width: 0;
}

.stacked .hints {
  position: absolute;
  bottom: calc(100% + var(--space-2));
}

.stacked.left .hints {
  left: calc(50% + var(--size, 1em) * 0.56);
}

.stacked.right .hints {
  right: calc(50% + var(--size, 1em) * 0.56);
}
</style>
