<script setup lang="ts">
/** Falls once through its positioned parent, and hangs there. A piece is one em long. */
const { count = 60 } = defineProps<{ count?: number }>()

const PAPERS = ['brass', 'coral', 'sky', 'true', 'pink', 'ivory']

/** Multiples of an irrational number scatter evenly, and the same way every time. */
const scatter = (nth: number, by: number): number => (nth * by) % 1

const pieces = Array.from({ length: count }, (_, nth) => ({
  x: `${scatter(nth, 0.7549) * 100}%`,
  y: `${scatter(nth, 0.5698) * 88}%`,
  style: { color: `var(--${PAPERS[nth % PAPERS.length]})` },
  transform: `rotate(${nth * 137}) scale(${0.7 + scatter(nth, 0.618) * 0.6})`,
  streamer: nth % 5 === 0,
}))
const sheets = [0, 1, 2].map((sheet) =>
  pieces.filter((_, nth) => Math.floor(nth / 7) % 3 === sheet),
)
</script>

<template>
  <div class="confetti" aria-hidden="true" data-layout="ignore">
    <svg
      v-for="(sheet, layer) in sheets"
      :key="layer"
      :style="{ animationDuration: `${1.8 + layer * 0.9}s` }"
    >
      <svg
        v-for="({ x, y, style, transform, streamer }, nth) in sheet"
        :key="nth"
        :x
        :y
        :style
        width="1em"
        height="1em"
        viewBox="-9 -9 18 18"
      >
        <path v-if="streamer" class="streamer" :transform d="M-16 0q5-12 11 0t11 0 11 0" />
        <path v-else :transform d="M-9-5Q0-8 9-4V5Q0 1-9 5Z" />
      </svg>
    </svg>
  </div>
</template>

<style scoped>
.confetti,
.confetti > svg {
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  overflow: hidden;
  pointer-events: none;
}

.confetti > svg {
  animation: fall ease-out;
}

svg svg {
  overflow: visible;
  fill: currentColor;
}

.streamer {
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 5;
}

@keyframes fall {
  from {
    transform: translateY(-100%);
  }
}
</style>
