<script setup lang="ts">
import { computed } from 'vue'
import FittedText from '../parts/FittedText.vue'
import { textWidth } from '../stage/text-size'

const POINTS = 17
/** In small letters. A longer shout may take two lines. */
const ONE_LINE = 8

/** The caller's own words, in a burst that points at them. `lead` is what they say first. */
const { words } = defineProps<{ lead: string; words: string }>()

const long = computed(() => textWidth(words) > ONE_LINE)

const corners = Array.from({ length: 2 * POINTS }, (_, nth) => {
  const angle = (nth * Math.PI) / POINTS
  const reach = nth % 2 ? 0.87 : 1 + 0.035 * Math.sin(nth * 2.3)
  return `${Math.round(420 * reach * Math.cos(angle))} ${Math.round(262 * reach * Math.sin(angle))}`
})
/** One point, at the lower left, is drawn out into the tail. */
const outline = `M${corners.map((it, nth) => (nth === 13 ? '-450 290' : it)).join(' ')}Z`
</script>

<template>
  <div class="shout">
    <svg viewBox="-460 -280 920 590" aria-hidden="true">
      <path class="shadow" :d="outline" />
      <path :d="outline" />
    </svg>
    <h2 class="words display">
      <FittedText class="lead" centred wraps>{{ lead }}</FittedText>
      <FittedText class="cry" :class="{ long }" centred :wraps="long">{{ words }}</FittedText>
    </h2>
  </div>
</template>

<style scoped>
.shout {
  position: absolute;
  top: 148px;
  left: 590px;
  width: 920px;
  height: 590px;
  animation: burst 0.22s var(--pop) backwards;
  will-change: transform;
}

svg {
  fill: var(--ivory);
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 7;
}

.shadow {
  fill: var(--ink);
  transform: translateY(10px);
}

.words {
  position: absolute;
  top: 90px;
  left: 160px;
  display: flex;
  flex-direction: column;
  justify-content: center;
  width: 600px;
  height: 370px;
  color: var(--ink);
  transform: rotate(-4deg);
}

.lead {
  font-size: var(--tv-3);
}

.cry {
  color: var(--red);
  font-size: var(--tv-7);
  letter-spacing: -0.02em;
  line-height: 0.98;
}

.long {
  font-size: var(--tv-6);
  line-height: 0.92;
}

/* It only slides: without a GPU, scaling something this large drops frames. */
@keyframes burst {
  from {
    transform: translate(-140px, 90px);
  }
}
</style>
