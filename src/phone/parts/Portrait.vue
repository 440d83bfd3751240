<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import Cup from '#ui/cast/Cup.vue'
import type { Character } from '#ui/cast/figure'
import type { Mood } from '#ui/cast/moods'
import Rays from '#ui/props/Rays.vue'
import Spot from '#ui/props/Spot.vue'

/** One cup in the spotlight, as large as the room that its parent leaves it. */
defineProps<{ player: Character; mood: Mood }>()

/** The cup with its arms, its hat and its pool of light, in cup widths. */
const WIDE = 1.7
const TALL = 1.56

const size = ref(0)
useResizeObserver(useTemplateRef<HTMLElement>('room'), ([entry]) => {
  const { width = 0, height = 0 } = entry?.contentRect ?? {}
  size.value = Math.min(width / WIDE, height / TALL)
})
</script>

<template>
  <span ref="room" class="portrait" data-layout="ignore">
    <span class="figure" :style="{ fontSize: `${size}px` }">
      <span class="halo"><Rays :count="14" /></span>
      <Spot />
      <Cup :player :mood />
    </span>
  </span>
</template>

<style scoped>
.portrait {
  position: relative;
  display: block;
  flex: 1 1 0;
  width: 100%;
  min-height: 56px;
}

.figure {
  position: absolute;
  top: calc(50% - 0.78em);
  left: calc(50% - 0.5em);
  display: flex;
}

.halo {
  position: absolute;
  top: -0.15em;
  left: -0.5em;
  width: 2em;
  height: 1.7em;
  color: var(--brass);
  opacity: 0.3;
  -webkit-mask-image: radial-gradient(closest-side, var(--ink) 30%, transparent);
  mask-image: radial-gradient(closest-side, var(--ink) 30%, transparent);
}
</style>
