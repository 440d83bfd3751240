<script setup lang="ts">
import { computed } from 'vue'
import type { GameId } from '#shared/games/index'
import Die from '#ui/Die.vue'
import { uiGame } from '#ui/games/index'
import { traySpot, type Floor } from './floor'
import { revealGame } from './games/index'
import type { RevealSeat } from './seats'

/** A lost stake rises from its owner and hovers between the two. One that is won back comes down. */
const { game, seat, floor } = defineProps<{ game: GameId; seat: RevealSeat; floor: Floor }>()

const lost = computed(() => seat.change < 0)
const face = computed(() =>
  revealGame(game).stakesDice && lost.value ? seat.hand[seat.hand.length - 1]?.face : undefined,
)

const style = computed(() => {
  const { caller, speaker } = floor
  const dice = Math.max(1, seat.hand.length + Math.max(0, seat.change))
  const tray = traySpot(seat.place, dice - 1, dice)
  const sky = { x: (caller.x + speaker.x) / 2, y: caller.y - caller.size * 1.5 }
  return {
    left: `${sky.x}px`,
    top: `${sky.y}px`,
    '--tray': `translate(${tray.x - sky.x}px, ${tray.y - sky.y}px) scale(0.7)`,
  }
})
</script>

<template>
  <div
    class="winged"
    :class="lost ? 'leaving' : 'returning'"
    :style
    aria-hidden="true"
    data-layout="ignore"
  >
    <svg viewBox="-84 -54 168 108" stroke="#21101a" stroke-linecap="round" stroke-linejoin="round">
      <g v-for="side in [1, -1]" :key="side" :transform="`scale(${side} 1)`">
        <path
          d="M20-6Q40-46 78-44Q80-30 68-26Q74-14 58-10Q60 2 44 2Q38 12 20 10Z"
          fill="#fff"
          stroke-width="3"
        />
        <path d="M36-8Q48-24 62-28" fill="none" stroke="#b8c7d6" stroke-width="2.5" />
      </g>
      <ellipse cy="-42" rx="20" ry="6" fill="none" stroke="#f7c04a" stroke-width="5" />
    </svg>
    <span class="token">
      <Die v-if="face" :face />
      <component :is="uiGame(game).Token" v-else />
    </span>
  </div>
</template>

<style scoped>
.winged {
  --tray: none;
  position: absolute;
  z-index: 1;
  font-size: var(--tv-5);
  transform: rotate(8deg);
  will-change: transform;
}

.winged > * {
  position: absolute;
  display: flex;
}

.winged > svg {
  top: -0.9em;
  left: -1.4em;
  width: 2.8em;
  height: 1.8em;
}

.token {
  top: -0.5em;
  left: -0.5em;
}

.leaving {
  animation: ascend 0.8s ease-out;
}

.returning {
  opacity: 0;
  animation: descend 0.7s ease-in;
}

@keyframes ascend {
  from {
    transform: var(--tray);
  }
}

@keyframes descend {
  0%,
  85% {
    opacity: 1;
  }
  to {
    transform: var(--tray);
  }
}
</style>
