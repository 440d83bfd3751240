<script setup lang="ts">
import { computed } from 'vue'
import type { Hand } from '#shared/games/spec'
import Die from '#ui/Die.vue'
import TumblingDie from './TumblingDie.vue'

/** As large as will fit `width` by `height` pixels. With no `hand`, they tumble. */
const { count, width, height } = defineProps<{
  count: number
  hand: Hand | null
  width: number
  height: number
  wildOnes?: boolean
}>()

const PITCH = 1.3
const LARGEST = 112

const layout = computed(() => {
  const fit = (rows: number): { across: number; size: number } => {
    const across = Math.ceil(count / rows)
    return { across, size: Math.min(LARGEST, width / (across * PITCH), height / (rows * PITCH)) }
  }
  const { across, size } = fit(2).size > fit(1).size ? fit(2) : fit(1)
  return { fontSize: `${size}px`, width: `${across * PITCH + 0.02}em` }
})
</script>

<template>
  <span class="dice" :class="{ tumbling: !hand }" :style="layout">
    <span
      v-for="nth in count"
      :key="nth"
      class="place"
      :style="{ '--nth': nth, '--lean': `${((nth * 11) % 17) - 8}deg`, '--way': nth % 2 ? 1 : -1 }"
      :data-face="hand?.[nth - 1]"
    >
      <Die v-if="hand" :face="hand[nth - 1]" :wild="wildOnes && hand[nth - 1] === 1" />
      <TumblingDie v-else />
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
  padding: 0.15em;
  background: radial-gradient(closest-side at 50% 56%, rgba(0, 0, 0, 0.5) 65%, transparent);
  perspective: 6em;
}

.die {
  display: block;
  transform: rotate(var(--lean));
  animation: rock 0.3s var(--spring);
}

.tumbling .place {
  animation: scatter 0.9s cubic-bezier(0.2, 0.7, 0.3, 1);
}

/* The cup comes down while they still spin, so that nobody takes the show for the throw. */
.cube {
  animation: tumble 0.9s cubic-bezier(0.3, 0.5, 0.7, 0.85) forwards;
}

@keyframes rock {
  from {
    transform: rotate(calc(var(--lean) * -2)) scale(0.85);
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
  from {
    transform: scale3d(0.85, 0.85, 0.85) rotateZ(0) rotateX(calc(var(--nth) * 70deg)) rotateY(30deg);
  }
  to {
    transform: scale3d(0.85, 0.85, 0.85) rotateZ(calc(var(--lean) * 20))
      rotateX(calc(665deg + var(--nth) * 90deg)) rotateY(calc(var(--way) * 405deg));
  }
}
</style>
