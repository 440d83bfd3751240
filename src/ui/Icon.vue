<script setup lang="ts">
import { ICONS, type IconName } from './icons'

/** One em square. Without a label it is decoration. */
defineProps<{ name: IconName; label?: string }>()
</script>

<template>
  <svg class="icon" viewBox="0 0 24 24" role="img" :aria-label="label" :aria-hidden="!label">
    <path :d="ICONS[name]" />
  </svg>
</template>

<style scoped>
.icon {
  flex: none;
  width: var(--icon-size, 1em);
  height: var(--icon-size, 1em);
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: var(--weight, 2.6);
  vertical-align: -0.14em;
}
</style>
