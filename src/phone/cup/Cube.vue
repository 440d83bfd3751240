<script setup lang="ts">
import { computed } from 'vue'
import { pipPath } from '#ui/pips'

/** A die in three dimensions, one em wide, with `face` towards the viewer. */
const { face, wild } = defineProps<{ face: number; wild?: boolean }>()

const TURNS = ['0, 1, 0, 0deg', '1, 0, 0, -90deg', '0, 1, 0, 90deg']
const FAR_TURNS = ['0, 1, 0, 180deg', '1, 0, 0, 90deg', '0, 1, 0, -90deg']

// Opposite sides add up to seven.
const sides = computed(() => {
  const neighbours = [1, 2, 3].filter((each) => each !== face && each !== 7 - face)
  return [face, ...neighbours].flatMap((pips, axis) => [
    { pips, turn: TURNS[axis] },
    { pips: 7 - pips, turn: FAR_TURNS[axis] },
  ])
})
</script>

<template>
  <span class="cube" :class="{ wild }">
    <span
      v-for="turn in TURNS"
      :key="turn"
      class="core"
      :style="{ transform: `rotate3d(${turn})` }"
    />
    <svg
      v-for="(side, index) in sides"
      :key="index"
      :class="{ front: index === 0, one: side.pips === 1 }"
      :style="{ transform: `rotate3d(${side.turn}) translateZ(0.5em)` }"
      viewBox="0 0 100 100"
    >
      <path :d="pipPath(side.pips)" />
    </svg>
  </span>
</template>

<style scoped>
.cube {
  --top: var(--ivory);
  --side: #d6c8a6;
  position: relative;
  display: block;
  width: 1em;
  height: 1em;
  transform-style: preserve-3d;
}

.wild {
  --top: var(--brass);
  --side: #c9932e;
}

svg,
.core {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  border-radius: 14%;
  background: var(--side);
}

svg {
  box-shadow: inset 0 0 0.12em rgba(90, 60, 20, 0.4);
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-width: 19;
  -webkit-backface-visibility: hidden;
  backface-visibility: hidden;
}

/* Three planes through the middle, so that the felt does not show at the rounded corners. */
.core {
  border-radius: 4%;
  background: #a8976f;
}

.front {
  background: var(--top);
}

.one {
  stroke: var(--red);
  stroke-width: 28;
}
</style>
