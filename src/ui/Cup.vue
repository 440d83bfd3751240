<script setup lang="ts">
import { useId } from 'vue'
import type { Colour, Emblem } from '#shared/looks'
import { EMBLEM_PATHS } from './emblems'
import { tint } from './tint'

/** One em square, and decorative: put the player's name beside it. */
const { state = 'resting' } = defineProps<{
  look: { readonly colour: Colour; readonly emblem: Emblem }
  state?: 'resting' | 'rattling' | 'slam' | 'lifted'
}>()

const BODY = 'M22 9q0-3 3-4Q50 0 75 5q3 1 3 4l11 78q1 4-3 5-36 8-72 0-4-1-3-5z'
const shine = useId()
</script>

<template>
  <span class="cup" :class="state" :style="tint(look.colour)" aria-hidden="true">
    <svg viewBox="0 0 100 100">
      <linearGradient :id="shine">
        <stop stop-opacity=".34" />
        <stop offset=".3" stop-color="#fff" stop-opacity=".3" />
        <stop offset=".52" stop-color="#fff" stop-opacity="0" />
        <stop offset=".53" stop-opacity="0" />
        <stop offset="1" stop-opacity=".45" />
      </linearGradient>
      <path :d="BODY" fill="var(--player)" />
      <path class="band" d="M12.2 79Q50 88 87.8 79l1.2 8q1 4-3 5-36 8-72 0-4-1-3-5z" />
      <ellipse class="band" cx="50" cy="7.5" rx="26" ry="4" />
      <path :d="BODY" :fill="`url(#${shine})`" />
      <path class="stitches" d="M22 19q28 7 56 0M14.5 73.5q35.5 9 71 0" />
      <path class="mark" :d="EMBLEM_PATHS[look.emblem]" transform="translate(33 33) scale(1.42)" />
    </svg>
  </span>
</template>

<style scoped>
.cup {
  position: relative;
  display: inline-block;
  flex: none;
  width: 1em;
  height: 1em;
  vertical-align: middle;
}

.cup::before {
  content: '';
  position: absolute;
  right: 2%;
  bottom: -1%;
  left: 2%;
  height: 17%;
  border-radius: 50%;
  background: rgba(0, 0, 0, 0.42);
  transition: opacity 0.3s;
}

svg {
  position: relative;
  display: block;
  width: 100%;
  height: 100%;
  transition:
    transform 0.35s ease-out,
    opacity 0.35s ease-in;
}

.band {
  fill: rgba(40, 18, 6, 0.26);
}

.stitches {
  fill: none;
  stroke: rgba(30, 14, 6, 0.55);
  stroke-dasharray: 3.5 3.2;
  stroke-linecap: round;
  stroke-width: 1.4;
}

.mark {
  fill: rgba(24, 14, 10, 0.85);
}

/* The tilt still shows a shake when reduced motion stops the animation. */
.rattling svg {
  transform: translateY(-8%) rotate(-12deg);
  animation: rattle 0.11s ease-in-out infinite alternate;
}

.slam svg {
  transform-origin: 50% 95%;
  transition: none;
  animation: slam 0.32s ease-in;
}

.lifted svg {
  transform: translateY(-55%) rotate(-18deg);
  opacity: 0;
}

.lifted::before {
  opacity: 0;
}

@keyframes rattle {
  to {
    transform: translate(4%, -13%) rotate(11deg);
  }
}

@keyframes slam {
  from {
    transform: translateY(-26%) rotate(-5deg);
  }
  40% {
    transform: none;
  }
  60% {
    transform: scale(1.08, 0.9);
  }
}
</style>
