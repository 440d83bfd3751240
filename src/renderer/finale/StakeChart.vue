<script setup lang="ts">
import { computed } from 'vue'
import type { Story } from '#shared/protocol/game'
import EmblemMark from '#ui/EmblemMark.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'
import { bandsOf } from './chart-bands'

const { chart, order } = defineProps<{
  chart: Story['chart']
  order: readonly string[]
  title: string
}>()

const night = useNight()

const bands = computed(() =>
  bandsOf(chart, order).map((band) => ({ ...band, ...night.player(band.player).look })),
)
const rounds = computed(
  () => Math.max(1, ...Object.values(chart).map((counts) => counts.length)) - 1,
)
/** In a crowd the emblems are taller than their bands, so they stand in staggered columns. */
const columns = computed(() => Math.ceil(bands.value.length / 7))
</script>

<template>
  <section class="chart">
    <h2 class="display lead-in">{{ title }}</h2>
    <p class="quiet">{{ $t('finale.rounds', rounds) }}</p>
    <div class="plot" :style="{ marginLeft: `${columns * 32 + 6}px` }">
      <EmblemMark
        v-for="(band, nth) in bands"
        :key="band.player"
        class="key"
        :emblem="band.emblem"
        :colour="band.colour"
        :style="{ top: `${band.startsAt}%`, left: `${-36 - (nth % columns) * 32}px` }"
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
  flex: 1;
  grid-template: auto 1fr / 1fr auto;
  gap: 18px;
  align-items: baseline;
  padding: 22px 26px 26px;
}

.plot {
  position: relative;
  grid-column: 1 / 3;
  align-self: stretch;
}

.key {
  position: absolute;
  margin-top: -0.5em;
}

.bands {
  position: absolute;
  width: 100%;
  height: 100%;
  transform-origin: left;
  animation: grow 0.9s ease-out;
}

polygon {
  fill: var(--player);
  stroke: var(--panel);
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}
</style>
