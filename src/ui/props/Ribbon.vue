<script setup lang="ts">
/** A banner round a line of display text. Its tails reach 0.85em beyond it on each side. */
const { tone = 'brass' } = defineProps<{ tone?: 'brass' | 'red' | 'ivory' }>()
</script>

<template>
  <div class="ribbon display" :class="`ribbon-${tone}`">
    <svg
      v-for="side in ['left', 'right']"
      :key="side"
      :class="side"
      viewBox="0 0 75 82"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d="M0 0H75L55 41 75 82H0Z" vector-effect="non-scaling-stroke" />
    </svg>
    <div class="ribbon-face"><slot /></div>
  </div>
</template>

<style>
.ribbon {
  --cloth: var(--brass);
  --fold: var(--brass-shade);
  position: relative;
  display: inline-block;
  color: var(--ink);
  text-align: center;
}

.ribbon-red {
  --cloth: var(--red);
  --fold: var(--red-shade);
  color: var(--white);
}

.ribbon-ivory {
  --cloth: var(--ivory);
  --fold: var(--paper-edge);
}

.ribbon-face {
  position: relative;
  padding: var(--gap-small) var(--gap-large);
  border: var(--stroke) solid var(--ink);
  background: var(--cloth);
}

.ribbon > svg {
  position: absolute;
  top: 0.28em;
  left: calc(100% - 0.4em);
  width: 1.25em;
  height: calc(100% - var(--stroke));
  overflow: visible;
  fill: var(--fold);
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: var(--stroke);
}

.ribbon > .left {
  left: -0.85em;
  transform: scaleX(-1);
}
</style>
