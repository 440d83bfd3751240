<script setup lang="ts">
import { useId } from 'vue'

/**
 * The table, as an ellipse wider than the screen. It covers its positioned parent, and is measured
 * as if that were 1920 by 1080: `top` is its far rail, and `light` is where the lamp falls.
 */
const {
  top,
  rx = 1200,
  ry = 600,
  light = 960,
} = defineProps<{ top: number; rx?: number; ry?: number; light?: number }>()

const felt = useId()
</script>

<template>
  <svg
    class="felt-table"
    viewBox="0 0 1920 1080"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    <radialGradient
      :id="felt"
      gradientUnits="userSpaceOnUse"
      :cx="light - 960"
      :cy="480 - ry"
      r="1250"
    >
      <stop stop-color="#1b8562" />
      <stop offset=".45" stop-color="#146c52" />
      <stop offset="1" stop-color="#0a3b31" />
    </radialGradient>
    <g :transform="`translate(960 ${top + ry})`" fill="none" stroke="#21101a" stroke-width="6">
      <ellipse :rx="rx + 60" :ry fill="#74401f" />
      <ellipse :rx="rx + 44" :ry="ry - 10" stroke="#a9683a" />
      <ellipse
        :rx="rx + 26"
        :ry="ry - 22"
        stroke="#f7c04a"
        stroke-width="8"
        stroke-dasharray="0 46"
        stroke-linecap="round"
      />
      <ellipse :rx :ry="ry - 38" :fill="`url(#${felt})`" />
    </g>
  </svg>
</template>

<style>
.felt-table {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
}
</style>
