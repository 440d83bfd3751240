<script setup lang="ts">
import type { Colour, Emblem } from '#shared/looks'
import { EMBLEM_PATHS } from './emblems'

defineProps<{ emblem: Emblem; colour?: Colour }>()
</script>

<template>
  <svg
    class="emblem"
    viewBox="0 0 24 24"
    aria-hidden="true"
    :style="{ color: colour && `var(--${colour})` }"
  >
    <path :d="EMBLEM_PATHS[emblem]" />
  </svg>
</template>

<style scoped>
.emblem {
  flex: none;
  width: 1em;
  height: 1em;
  fill: currentColor;
  vertical-align: -0.14em;
}
</style>
