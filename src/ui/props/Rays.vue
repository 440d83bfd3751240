<script setup lang="ts">
/** A sunburst in the text's colour. It covers its positioned parent, from the middle out. */
const { count = 18 } = defineProps<{ count?: number }>()
</script>

<template>
  <svg
    class="rays"
    viewBox="-50 -50 100 100"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <circle r="40" :pathLength="count * 2" />
  </svg>
</template>

<style>
/* A dashed ring, stroked all the way to its centre, is a ring of wedges. */
.rays {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  fill: none;
  pointer-events: none;
  stroke: currentColor;
  stroke-dasharray: 1;
  stroke-width: 80;
}
</style>
