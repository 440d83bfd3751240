<script setup lang="ts">
import { computed } from 'vue'
import type { Box } from './geometry'

/** A box on the stage, which centres what it holds. */
const { box } = defineProps<{ box: Box }>()

const style = computed(() =>
  Object.fromEntries(Object.entries(box).map(([side, length]) => [side, `${length}px`])),
)
</script>

<template>
  <div class="zone" :style><slot /></div>
</template>

<style>
/* A layer of its own, so that a new bid paints nothing else. */
.zone {
  position: absolute;
  z-index: 1;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  font-size: var(--tv-1);
  line-height: 1.1;
  text-align: center;
  will-change: transform;
}
</style>
