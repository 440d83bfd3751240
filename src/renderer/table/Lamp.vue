<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Point } from '../stage/geometry'

const HOOK: Point = { x: 960, y: -20 }

/** It hangs at an angle that lights this point, and swings there whenever it is put up. */
const { on } = defineProps<{ on: Point }>()

const beam = useId()
const angle = computed(() => (Math.atan2(HOOK.x - on.x, on.y - HOOK.y) * 180) / Math.PI)
const reach = computed(() => Math.hypot(HOOK.x - on.x, on.y - HOOK.y))
/** The steeper it hangs, the longer its cord, so that the shade stays on the screen. */
const drop = computed(() => 104 + 2.5 * Math.max(0, angle.value - 28))
</script>

<template>
  <svg class="lamp" viewBox="60 0 1020 1020" aria-hidden="true">
    <linearGradient :id="beam" x2="0" y2="1">
      <stop stop-color="#ffe2a0" stop-opacity=".32" />
      <stop offset="1" stop-color="#ffe2a0" stop-opacity="0" />
    </linearGradient>
    <g :transform="`translate(${HOOK.x} ${HOOK.y}) rotate(${angle})`">
      <path :d="`M-84 ${drop}H84L230 ${reach}H-230Z`" :fill="`url(#${beam})`" />
      <g
        :transform="`translate(0 ${drop}) scale(.72)`"
        stroke="#21101a"
        stroke-width="5"
        stroke-linecap="round"
        stroke-linejoin="round"
      >
        <path d="M0-200V-60" stroke-width="7" />
        <path d="M-16-84H16V-62H-16Z" fill="#f7c04a" />
        <circle cy="2" r="26" fill="#fff6cf" />
        <path d="M-122 0Q-104-68 0-68Q104-68 122 0Z" fill="#1f9a6d" />
        <path d="M-84-24Q-68-48-34-53" fill="none" stroke="#8fe6bd" stroke-width="7" />
        <path d="M-126-7H126V6H-126Z" fill="#f7c04a" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
.lamp {
  position: absolute;
  top: 0;
  left: 60px;
  width: 1020px;
  height: 1020px;
  transform-origin: 900px -20px;
}

@media (prefers-reduced-motion: no-preference) {
  .lamp {
    animation: swing 0.9s ease-in-out;
  }
}

/* Towards the player who has just bid, and back. */
@keyframes swing {
  35% {
    transform: rotate(-16deg);
  }
  75% {
    transform: rotate(3deg);
  }
}
</style>
