<script setup lang="ts">
import { computed } from 'vue'

/** Bottles on a plank whose left end is at `x`, `y` on the stage. Each `first` starts another row. */
const { width, first = 0 } = defineProps<{ x: number; y: number; width: number; first?: number }>()

const SPACING = 58
const BOTTLES = [
  'M-16 0V-62Q-16-74-6-80V-108H6V-80Q16-74 16-62V0Z',
  'M-24 0V-56Q-24-62-7-66V-84H7V-66Q24-62 24-56V0Z',
  'M-14 0Q-40-36-7-58V-92H7V-58Q40-36 14 0Z',
  'M-13 0V-70L-5-96V-120H5V-96L13-70V0Z',
]
const GLASS = ['#b5641f', '#2c6b4f', '#27101c', '#a1383a', '#c79a4b']

const bottles = computed(() =>
  Array.from({ length: Math.floor(width / SPACING) }, (_, nth) => ({
    d: BOTTLES[(nth + first) % BOTTLES.length],
    fill: GLASS[(nth * 2 + first) % GLASS.length],
    transform: `translate(${(nth + 0.6) * SPACING}) scale(${0.8 + (nth % 3) * 0.08})`,
  })),
)
</script>

<template>
  <svg
    class="shelf"
    :style="{ left: `${x}px`, top: `${y}px` }"
    :width
    height="23"
    aria-hidden="true"
  >
    <g v-for="{ d, fill, transform } in bottles" :key="transform" :transform>
      <path :d :fill />
      <path d="M-11-44H11V-20H-11Z" fill="#f0d3a0" fill-opacity=".45" />
    </g>
    <rect :width height="23" fill="#21101a" />
    <rect :width height="14" fill="#a9683a" />
  </svg>
</template>

<style scoped>
.shelf {
  position: absolute;
  overflow: visible;
  opacity: 0.5;
}
</style>
