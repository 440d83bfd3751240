<script setup lang="ts">
import { computed } from 'vue'
import type { Look } from '#shared/looks'
import Cup from '#ui/Cup.vue'
import ShortName from '#ui/ShortName.vue'

const COLUMN = 10

/** Up to twenty players in order, ten to a column. `measure` says what the scores are, and `note` how they rank. */
const { rows } = defineProps<{
  title: string
  measure: string
  note?: string
  small?: boolean
  rows: readonly { place: number | null; name: string; look: Look; score: string }[]
}>()

const placed = computed(() => rows.some(({ place }) => place !== null))
const perColumn = computed(() => (rows.length > COLUMN ? Math.ceil(rows.length / 2) : rows.length))
</script>

<template>
  <section class="ranking" :class="{ roomy: !small && rows.length <= 6 }">
    <div class="heading baseline-row">
      <h2 class="display lead-in">{{ title }}</h2>
      <p class="quiet">{{ measure }}</p>
    </div>
    <ol :style="{ gridTemplateRows: `repeat(${perColumn}, minmax(0, 1.9em))` }">
      <li
        v-for="({ place, name, look, score }, nth) in rows"
        :key="nth"
        class="rise flex-row"
        :class="{ first: place === 1 }"
        :style="{ animationDelay: `${nth * 30}ms` }"
      >
        <span v-if="placed" class="place display">{{ place ?? '–' }}</span>
        <Cup class="ranked-cup" :look />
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
  gap: 14px;
  padding: 22px 26px;
}

.heading {
  flex-wrap: wrap;
  gap: 0 20px;
  justify-content: space-between;
  white-space: nowrap;
}

ol {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 4px 24px;
  font-size: 32px;
}

.roomy ol {
  font-size: 42px;
}

li {
  gap: 10px;
  padding: 0 14px 0 6px;
  border-radius: 14px;
  background: rgba(251, 244, 226, 0.05);
}

.first {
  background: #4a371b;
  color: var(--brass);
}

.place {
  flex: none;
  width: 1.3em;
  text-align: center;
}

.ranked-cup {
  font-size: 1.4em;
}

bdi {
  flex: 1;
  text-align: left;
}

.score {
  font-weight: 900;
  white-space: nowrap;
}
</style>
