<script setup lang="ts">
import { computed } from 'vue'
import type { Level } from '#shared/levels'
import type { Emblem } from '#shared/looks'
import { drawHat, HAT_OF } from './hats'
import { Drawing } from './pen'

/** A hat alone, one em square. A level makes it that robot's. */
const { emblem, level } = defineProps<{ emblem: Emblem; level?: Level | null }>()

/** Headphones hang down the cup's sides, where every other hat stands on top. */
const top = computed(() => (!level && HAT_OF[emblem] === 'headphones' ? -85 : -140))
</script>

<template>
  <svg class="cup-hat" :viewBox="`-105 ${top} 210 210`" aria-hidden="true">
    <Drawing :of="drawHat(emblem, level)" stroke-width="7" />
  </svg>
</template>

<style>
.cup-hat {
  flex: none;
  width: 1em;
  height: 1em;
  overflow: visible;
  vertical-align: -0.14em;
}
</style>
