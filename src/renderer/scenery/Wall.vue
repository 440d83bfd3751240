<template>
  <div class="wall wallpaper" aria-hidden="true" data-layout="ignore"><slot /></div>
</template>

<style scoped>
/* The back of the stage, with its scenery. An opaque layer of its own is painted only once. */
.wall {
  position: absolute;
  inset: 0;
  contain: strict;
  will-change: transform;
}
</style>
