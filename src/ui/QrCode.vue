<script setup lang="ts">
import { create } from 'qrcode'
import { computed } from 'vue'

/** Square, and as wide as its parent unless given a width. */
const { text } = defineProps<{ text: string; label: string }>()

const MARGIN = 3

const code = computed(() => {
  const { size, data } = create(text, { errorCorrectionLevel: 'M' }).modules
  const squares = Array.from(data, (dark, i) =>
    dark ? `M${(i % size) + MARGIN} ${Math.floor(i / size) + MARGIN}h1v1h-1z` : '',
  )
  return { side: size + 2 * MARGIN, path: squares.join('') }
})
</script>

<template>
  <svg class="qr" :viewBox="`0 0 ${code.side} ${code.side}`" role="img" :aria-label="label">
    <rect :width="code.side" :height="code.side" rx="2" fill="var(--ivory)" />
    <path :d="code.path" fill="var(--ink)" shape-rendering="crispEdges" />
  </svg>
</template>

<style scoped>
.qr {
  display: block;
}
</style>
