<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import Cup from '#ui/cast/Cup.vue'
import type { Character } from '#ui/cast/figure'
import Die from '#ui/Die.vue'
import Spot from '#ui/props/Spot.vue'

/** A cup as large as will fit. The dice that tumble under it are the same for everyone, every time. */
defineProps<{ player: Character; rattling: boolean; tumbling: boolean }>()

const SHOW_DICE = [3, 6, 4]

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('scene'))
const size = computed(() => Math.min(width.value * 0.6, height.value / 1.75, 320))
</script>

<template>
  <span
    ref="scene"
    class="scene"
    :class="{ ready: !rattling }"
    :style="{ fontSize: `${size}px` }"
    aria-hidden="true"
    data-layout="ignore"
  >
    <svg class="swipe" viewBox="-145 0 290 50">
      <path d="M-124 18Q0 72 124 18" stroke-dasharray="1 12" />
      <path d="m116 6 20 6-8 20M-116 6l-20 6 8 20" />
    </svg>
    <span class="figure"><Spot /><Cup :player :mood="rattling ? 'shake' : 'idle'" /></span>
    <template v-if="tumbling">
      <Die v-for="(face, nth) in SHOW_DICE" :key="face" :face :style="{ '--way': nth - 1 }" />
    </template>
  </span>
</template>

<style scoped>
.scene {
  position: relative;
  flex: 1;
  align-self: stretch;
  min-height: 0;
}

.scene > * {
  position: absolute;
  right: 0;
  left: 0;
  margin: auto;
}

.swipe {
  bottom: 0;
  width: 1.4em;
  fill: none;
  stroke: var(--ivory);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 5;
}

.figure {
  bottom: 0.2em;
  display: flex;
  width: 1em;
}

.ready .cup {
  animation: beckon 1.8s ease-in-out infinite;
}

.die {
  --size: 0.2em;
  --way: 0;
  bottom: 1em;
  font-size: var(--size);
  animation: tumble 0.45s ease-out 2 alternate both;
}

@keyframes beckon {
  5%,
  15% {
    transform: rotate(-4deg);
  }
  10%,
  20% {
    transform: rotate(4deg);
  }
  26% {
    transform: none;
  }
}

@keyframes tumble {
  from {
    transform: translateY(-0.8em) scale(0.4);
    opacity: 0;
  }
  30% {
    opacity: 1;
  }
  to {
    transform: translate(calc(var(--way) * 2.2em), 0.3em) rotate(calc(var(--way) * 200deg + 110deg));
  }
}
</style>
