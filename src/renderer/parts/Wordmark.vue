<template>
  <h1 class="wordmark display" aria-label="Rattlecup">
    <svg viewBox="0 0 548 116" aria-hidden="true" data-layout="ignore">
      <text
        v-for="y in [92, 84]"
        :key="y"
        x="274"
        :y
        dy="0 -4 7 -8 7 -4 5 -6 5"
        rotate="-4 3 -3 4 -2 3 -4 2 4"
      >
        Rattlecup
      </text>
    </svg>
  </h1>
</template>

<style scoped>
/* As wide as its box. The lettering is drawn twice, and the lower copy is its shadow. */
svg {
  --size: 102px;
  display: block;
  overflow: visible;
  fill: var(--brass);
  font-size: var(--size);
  paint-order: stroke;
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 16;
  text-anchor: middle;
}

text:first-child {
  fill: var(--ink);
}
</style>
