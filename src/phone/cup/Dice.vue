<script setup lang="ts">
import { computed } from 'vue'
import type { Hand } from '#shared/games/spec'
import Cube from './Cube.vue'

/** Dice in three dimensions, as large as will fit `width` by `height` pixels. */
const { hand, width, height } = defineProps<{
  hand: Hand
  width: number
  height: number
  wildOnes?: boolean
  tumbling?: boolean
}>()

const PITCH = 1.36
const LARGEST = 112

const layout = computed(() => {
  const fit = (rows: number): { across: number; size: number } => {
    const across = Math.ceil(hand.length / rows)
    return { across, size: Math.min(LARGEST, width / (across * PITCH), height / (rows * PITCH)) }
  }
  const { across, size } = fit(2).size > fit(1).size ? fit(2) : fit(1)
  return { fontSize: `${size}px`, width: `${across * PITCH + 0.02}em` }
})
</script>

<template>
  <span class="dice" :class="{ tumbling }" :style="layout">
    <span
      v-for="(face, index) in hand"
      :key="index"
      class="place"
      :style="{ '--lean': `${((index * 11) % 17) - 8}deg`, '--way': index % 2 ? 1 : -1 }"
      :data-face="tumbling ? undefined : face"
    >
      <Cube :face :wild="wildOnes && face === 1" />
    </span>
  </span>
</template>

<style scoped>
.dice {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.place {
  padding: 0.18em;
  background: radial-gradient(closest-side at 50% 58%, rgba(0, 0, 0, 0.55) 60%, transparent);
  perspective: 7em;
}

.cube {
  transform: rotateZ(var(--lean)) rotateX(12deg) rotateY(calc(var(--way) * 7deg));
  animation: rock 0.3s ease-out;
}

.tumbling .place {
  animation: scatter 0.9s cubic-bezier(0.2, 0.7, 0.3, 1);
}

/* They end on a corner, still spinning, so that no neighbour takes the show for the throw. */
.tumbling .cube {
  animation: tumble 0.9s cubic-bezier(0.2, 0.5, 0.6, 0.9) forwards;
}

@keyframes rock {
  from {
    transform: rotateX(40deg) rotateY(calc(var(--way) * -30deg));
  }
}

@keyframes scatter {
  from {
    transform: translate(calc(var(--way) * 0.7em), -1.3em) scale(0.5);
  }
  35% {
    transform: translate(calc(var(--way) * -0.15em), 0.15em);
  }
  55% {
    transform: translateY(-0.2em);
  }
}

@keyframes tumble {
  to {
    transform: rotateZ(calc(var(--lean) * 30)) rotateX(755deg) rotateY(calc(var(--way) * 405deg));
  }
}
</style>
