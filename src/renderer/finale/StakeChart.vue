<script setup lang="ts">
import { computed } from 'vue'
import type { Story } from '#shared/protocol/game'
import Hat from '#ui/cast/Hat.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'
import { bandsOf } from './chart-bands'

const { chart, order } = defineProps<{
  chart: Story['chart']
  order: readonly string[]
  title: string
}>()

/** The width of a column of hats. */
const KEY = 64

const night = useNight()

const bands = computed(() =>
  bandsOf(chart, order).map((band) => {
    const { look, level } = night.player(band.player)
    return { ...band, ...look, level }
  }),
)
const rounds = computed(
  () => Math.max(1, ...Object.values(chart).map((counts) => counts.length)) - 1,
)
/** In a crowd the hats are taller than their bands, so they stand in staggered columns. */
const columns = computed(() => Math.ceil(bands.value.length / 10))
</script>

<template>
  <section class="chart cutout on-light">
    <h2 class="display">{{ title }}</h2>
    <p class="quiet">{{ $t('finale.rounds', rounds) }}</p>
    <div class="plot" :style="{ marginLeft: `${columns * KEY}px` }">
      <Hat
        v-for="(band, nth) in bands"
        :key="band.player"
        class="key"
        :emblem="band.emblem"
        :level="band.level"
        :style="{ top: `${band.startsAt}%`, left: `${-KEY * (1 + (nth % columns))}px` }"
      />
      <svg
        class="bands"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        :aria-label="title"
      >
        <polygon
          v-for="band in bands"
          :key="band.player"
          :points="band.points"
          :style="tint(band.colour)"
        />
      </svg>
    </div>
  </section>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template: auto 1fr / 1fr auto;
  gap: var(--space-6) var(--space-4);
  align-items: baseline;
  padding: var(--space-5) var(--space-5) var(--space-6);
}

h2 {
  font-size: var(--tv-2);
}

.plot {
  position: relative;
  grid-column: 1 / 3;
  align-self: stretch;
}

.key {
  position: absolute;
  font-size: var(--tv-4);
  transform: translateY(-50%);
}

.bands {
  position: absolute;
  width: 100%;
  height: 100%;
  transform-origin: left;
  animation: grow 0.9s ease-out;
}

polygon {
  fill: var(--player, var(--paper));
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 3;
  vector-effect: non-scaling-stroke;
}

@keyframes grow {
  from {
    transform: scaleX(0);
  }
}
</style>
