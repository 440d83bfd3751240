<template>
  <svg class="bell" viewBox="-66 -4 132 132" aria-hidden="true">
    <path class="rope" d="M0-200V0" />
    <path class="shaded" d="M-10 0H10V18H-10ZM-13 112a13 13 0 1 1 0 .1Z" />
    <path d="M-58 100Q-38 84-38 56Q-38 14 0 14Q38 14 38 56Q38 84 58 100Z" />
    <path class="shine" d="M-24 62Q-26 36-10 29" />
    <path d="M-60 94H60Q66 101 60 108H-60Q-66 101-60 94Z" />
  </svg>
</template>

<style scoped>
/* The bar's bell. Its rope runs up out of the picture. */
.bell {
  flex: none;
  width: 124px;
  overflow: visible;
  fill: var(--brass);
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 5;
}

.rope {
  stroke-width: 7;
}

.shaded {
  fill: var(--brass-shade);
}

.shine {
  fill: none;
  stroke: var(--ivory);
}
</style>
