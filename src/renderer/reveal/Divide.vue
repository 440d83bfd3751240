<script setup lang="ts">
import { useId } from 'vue'
import FeltTable from '#ui/props/FeltTable.vue'

const CRACK = 'M1150-20L1080 250 1140 290 1050 670 1130 700 1020 1100'
const RINGS = Array.from({ length: 7 }, (_, nth) => 240 + nth * 110)

const [hot, cold, left] = [useId(), useId(), useId()]
</script>

<template>
  <div class="divide" aria-hidden="true" data-layout="ignore">
    <svg viewBox="0 0 1920 1080">
      <radialGradient :id="hot" gradientUnits="userSpaceOnUse" cx="420" cy="620" r="900">
        <stop offset=".12" stop-color="#ffe27a" />
        <stop offset=".36" stop-color="#f9a03a" />
        <stop offset=".62" stop-color="#e2452c" />
        <stop offset="1" stop-color="#7d1424" />
      </radialGradient>
      <radialGradient :id="cold" gradientUnits="userSpaceOnUse" cx="1560" cy="640" r="760">
        <stop stop-color="#2c78b5" />
        <stop offset=".5" stop-color="#17497a" />
        <stop offset="1" stop-color="#0f1b3a" />
      </radialGradient>
      <clipPath :id="left"><path :d="`${CRACK}H0V-20Z`" /></clipPath>
      <path d="M1020 0H1920V1080H1020Z" :fill="`url(#${cold})`" />
      <g fill="none" stroke="#0f1b3a" stroke-opacity=".2" stroke-width="46">
        <circle v-for="r in RINGS" :key="r" cx="1552" cy="700" :r />
      </g>
      <path :d="`${CRACK}H0V-20Z`" :fill="`url(#${hot})`" />
      <circle
        cx="420"
        cy="640"
        r="520"
        pathLength="44"
        fill="none"
        stroke="#fff0b0"
        stroke-dasharray="1"
        stroke-opacity=".13"
        stroke-width="1040"
        :clip-path="`url(#${left})`"
      />
      <path :d="CRACK" fill="none" stroke="#21101a" stroke-linejoin="round" stroke-width="30" />
      <path :d="CRACK" fill="none" stroke="#ffe9a3" stroke-linejoin="round" stroke-width="14" />
    </svg>
    <FeltTable :top="880" :rx="1700" :ry="520" />
  </div>
</template>

<style scoped>
/* The face-off's ground: the caller's side is hot, and the other cold. It is painted only once. */
.divide {
  position: absolute;
  inset: 0;
  background: var(--cold);
  contain: strict;
  will-change: transform;
}
</style>
