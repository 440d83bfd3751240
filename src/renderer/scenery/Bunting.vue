<script setup lang="ts">
import { computed } from 'vue'

/** A string of flags that is hung from `x`, `y` on the stage, and dips by `sag`. */
const { width, sag = 50 } = defineProps<{ x: number; y: number; width: number; sag?: number }>()

const SPACING = 62
const CLOTHS = ['brass', 'coral', 'sky', 'true', 'pink']

const flags = computed(() => {
  const count = Math.round(width / SPACING)
  return Array.from({ length: count }, (_, nth) => {
    const along = (nth + 0.5) / count
    const slope = (Math.atan2(4 * sag * (1 - 2 * along), width) * 180) / Math.PI
    return {
      fill: `var(--${CLOTHS[nth % CLOTHS.length]})`,
      transform: `translate(${width * along} ${4 * sag * along * (1 - along)}) rotate(${slope})`,
    }
  })
})
</script>

<template>
  <svg
    class="bunting"
    :style="{ left: `${x}px`, top: `${y}px` }"
    :width
    :height="sag"
    aria-hidden="true"
  >
    <path :d="`M0 0Q${width / 2} ${sag * 2} ${width} 0`" fill="none" />
    <path
      v-for="{ fill, transform } in flags"
      :key="transform"
      d="M-22 0H22L0 48Z"
      :style="{ fill }"
      :transform
    />
  </svg>
</template>

<style scoped>
.bunting {
  position: absolute;
  overflow: visible;
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 4;
}
</style>
