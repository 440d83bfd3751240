<script setup lang="ts">
import { pipPath } from '#ui/pips'

// A die in three dimensions, one em wide. Opposite sides add up to seven.
const SIDES = [
  'rotateY(0)',
  'rotateX(90deg)',
  'rotateY(90deg)',
  'rotateY(-90deg)',
  'rotateX(-90deg)',
  'rotateY(180deg)',
]
</script>

<template>
  <span class="cube">
    <svg
      v-for="(turn, index) in SIDES"
      :key="turn"
      :style="{ transform: `${turn} translateZ(0.49em)` }"
      viewBox="0 0 100 100"
    >
      <path :d="pipPath(index + 1)" />
    </svg>
  </span>
</template>

<style scoped>
.cube {
  position: relative;
  display: block;
  width: 1em;
  height: 1em;
  transform-style: preserve-3d;
}

svg {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  border-radius: 10%;
  background: radial-gradient(var(--ivory) 50%, #d6c8a6);
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-width: 19;
}

svg:first-child {
  stroke: var(--red);
  stroke-width: 28;
}
</style>
