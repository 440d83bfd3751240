<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { GameId } from '#shared/games/index'
import { useNight } from '../stores/night'
import type { FloorPlan } from './floor-plan'
import { gazeFrom, isLively, moodOf, type TableFacts } from './moods'
import SeatCup from './SeatCup.vue'
import SeatLabel from './SeatLabel.vue'
import type { TableSeat } from './seats'
import { useTravel } from './travel'
import TurnLabel from './TurnLabel.vue'

/** A player at their place. The slot shows only while they are on turn. */
const { seat, table, plan } = defineProps<{
  game: GameId
  seat: TableSeat
  table: TableFacts
  plan: FloorPlan
}>()

const night = useNight()
useTravel(() => seat.place, useTemplateRef('whole'), useTemplateRef('figure'))

const who = computed(() => night.player(seat.player))
const mood = computed(() =>
  moodOf(
    {
      ...seat,
      out: seat.left === 0,
      online: who.value.online,
      rattling: night.isRattling(seat.player),
      onTheBrink: seat.left === 1 && seat.of > 1,
    },
    table,
  ),
)
const gaze = computed(() => gazeFrom(seat.place, seat.role === 'turn' ? plan.bidder : plan.turn))

const style = computed(() => {
  const { x, y, size, width } = seat.place
  return {
    '--size': `${size}px`,
    '--nth': seat.nth,
    width: `${width}px`,
    left: `${-width / 2}px`,
    transform: `translate(${x}px, ${y}px)`,
  }
})
</script>

<template>
  <li
    ref="whole"
    class="seat"
    :class="[plan.density, `at-${seat.place.edge}`]"
    :style
    :aria-current="seat.role === 'turn'"
    :data-role="seat.role"
  >
    <div ref="figure" class="figure">
      <SeatCup
        :seat
        :who
        :mood
        :gaze
        :still="!isLively(seat.role, mood, plan.density !== 'roomy')"
      />
    </div>
    <TurnLabel v-if="seat.role === 'turn'" :game :seat :name="who.name"><slot /></TurnLabel>
    <SeatLabel v-else :game :seat :who :density="plan.density" />
  </li>
</template>

<style scoped>
/* A layer of its own, so that it travels without being painted again. */
.seat {
  --size: 100px;
  --nth: 0;
  position: absolute;
  top: calc(var(--size) * -1.35);
  display: flex;
  flex-direction: column;
  align-items: center;
  transition: transform 0.6s ease-in-out;
  will-change: transform;
}

.at-front {
  z-index: 1;
}

/* The ring drops into place when the table comes back. */
.figure {
  font-size: var(--size);
  transform-origin: 50% 93%;
  animation: arrive 0.4s calc(var(--nth) * 25ms) var(--pop) backwards;
}

/* Without a GPU a crowd cannot all be turned at once, so its cups jolt by whole pixels. */
.seat:not(.roomy) :deep(.cup-shake) {
  animation-name: jolt;
  animation-timing-function: step-end;
}

@keyframes jolt {
  25% {
    transform: translate(-6px, -7px);
  }
  50% {
    transform: translate(1px, 0);
  }
  75% {
    transform: translate(6px, -5px);
  }
}

@keyframes arrive {
  from {
    transform: translateY(-50%);
    opacity: 0;
  }
}
</style>
