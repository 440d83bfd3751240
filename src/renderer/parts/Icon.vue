<script setup lang="ts">
const PATHS = {
  tick: 'm4 13 5.5 5.5L20 6',
  cross: 'M5 5l14 14M19 5 5 19',
  offline: 'M2 9a15 15 0 0 1 20 0M6 14a9 9 0 0 1 12 0M12 19.5v.01M4 3l16 18',
  robot: 'M4 8h16v12H4zM12 8V3M9 13v1.5M15 13v1.5',
  menu: 'M4 6h16M4 12h16M4 18h16',
  skip: 'm5 5 10 7-10 7zM20 5v14',
  plus: 'M12 4v16M4 12h16',
} as const

/** One em square. Without a label it is decoration. */
defineProps<{ name: keyof typeof PATHS; label?: string }>()
</script>

<template>
  <svg class="icon" viewBox="0 0 24 24" role="img" :aria-label="label" :aria-hidden="!label">
    <path :d="PATHS[name]" />
  </svg>
</template>

<style scoped>
.icon {
  flex: none;
  width: 1em;
  height: 1em;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: var(--weight, 2.6);
  vertical-align: -0.14em;
}
</style>
