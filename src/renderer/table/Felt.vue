<script setup lang="ts">
import type { Point } from '../stage/size'

/** The table itself, with a pool of lamplight on the seat that is on turn. */
defineProps<{ crowded: boolean; lit: Point | undefined }>()
</script>

<template>
  <div class="backdrop room"><div class="felt rim" :class="{ crowded }" /></div>
  <div v-if="lit" class="lamp" :style="{ transform: `translate(${lit.x}px, ${lit.y}px)` }" />
</template>

<style scoped>
/* An opaque layer of its own, so that its gradients are painted once and merely copied after. */
.backdrop {
  position: absolute;
  inset: 0;
  background-color: var(--room-dark);
  contain: strict;
  will-change: transform;
}

.felt {
  position: absolute;
  inset: 222px 220px 140px;
  border-radius: 300px;
}

.crowded {
  inset: 216px 150px 124px;
  border-radius: 130px;
}

.lamp {
  position: absolute;
  top: -170px;
  left: -210px;
  width: 420px;
  height: 340px;
  background: radial-gradient(closest-side, rgba(255, 214, 130, 0.42), rgba(255, 214, 130, 0));
  transition: transform 0.45s ease-in-out;
  will-change: transform;
}
</style>
