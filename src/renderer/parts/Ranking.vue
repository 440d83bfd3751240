<script setup lang="ts">
import { computed } from 'vue'
import Cup from '#ui/cast/Cup.vue'
import type { RankedRow } from '#ui/host/tonight/standings'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'

const COLUMN = 10

/** Up to twenty players in order, ten to a column. `measure` says what the scores are, and `note` how they rank. */
const { rows } = defineProps<{
  title: string
  measure: string
  note?: string
  small?: boolean
  rows: readonly (Omit<RankedRow, 'player'> & { player?: string })[]
}>()

const night = useNight()

const placed = computed(() => rows.some(({ place }) => place !== null))
const perColumn = computed(() => (rows.length > COLUMN ? Math.ceil(rows.length / 2) : rows.length))
</script>

<template>
  <section class="ranking chalkboard" :class="{ roomy: !small && rows.length <= 8 }">
    <div class="heading">
      <h2 class="display">{{ title }}</h2>
      <p class="quiet">{{ measure }}</p>
    </div>
    <ol :style="{ gridTemplateRows: `repeat(${perColumn}, minmax(0, 2em))` }">
      <li
        v-for="({ player, place, name, look, score }, nth) in rows"
        :key="nth"
        class="rise"
        :class="{ first: place === 1 }"
        :style="{ animationDelay: `${nth * 30}ms` }"
      >
        <span v-if="placed" class="place display">{{ place ?? '–' }}</span>
        <Cup
          class="figure"
          :player="{ look, level: night.player(player ?? '').level }"
          :mood="place === 1 ? 'laugh' : 'idle'"
          still
        />
        <ShortName data-name :name />
        <span class="score">{{ score }}</span>
      </li>
    </ol>
    <p v-if="note" class="quiet">{{ note }}</p>
  </section>
</template>

<style scoped>
.ranking {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  gap: var(--space-2);
  padding: var(--space-4) var(--space-5);
}

.heading {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-5);
  align-items: baseline;
  justify-content: space-between;
  white-space: nowrap;
}

h2 {
  font-size: var(--tv-2);
}

ol {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0 var(--space-6);
  font-size: var(--tv-2);
}

.roomy ol {
  font-size: var(--tv-3);
}

li {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  border-top: 2px dashed var(--dim-shade);
}

.first {
  color: var(--brass);
}

.place {
  flex: none;
  width: 1.3em;
  text-align: center;
}

.roomy .figure {
  font-size: var(--space-7);
}

bdi {
  flex: 1;
  text-align: left;
}

.score {
  white-space: nowrap;
}
</style>
