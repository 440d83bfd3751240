<template>
  <svg class="heart" viewBox="-44 -40 88 88" aria-hidden="true">
    <path d="M0 38Q-46 4-40-18Q-28-46 0-18Q28-46 40-18Q46 4 0 38Z" />
  </svg>
</template>

<style>
/* A life, one em square, in the text's colour. */
.heart {
  flex: none;
  width: 1em;
  height: 1em;
  overflow: visible;
  fill: currentColor;
  vertical-align: -0.14em;
}
</style>
