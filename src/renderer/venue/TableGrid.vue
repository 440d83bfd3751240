<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '#shared/protocol/tournament'
import { fitWithNames } from './table-summary'
import TableRoster from './TableRoster.vue'
import TableTile from './TableTile.vue'

/** The fewer the tables, the larger the type. */
const GRIDS = [
  { most: 4, columns: 2, font: 68 },
  { most: 9, columns: 3, font: 48 },
  { most: 16, columns: 4, font: 38 },
  { most: 25, columns: 5, font: 32 },
]

const { matches } = defineProps<{ matches: readonly Match[] }>()

const grid = computed(() => GRIDS.find(({ most }) => matches.length <= most))
const rosterFont = computed(() => {
  const rows = Math.max(...matches.map((match) => match.players.length))
  return Math.min(matches.length > 3 ? 36 : matches.length > 2 ? 46 : 64, 380 / rows)
})
</script>

<template>
  <div v-if="fitWithNames(matches)" class="rosters" :style="{ fontSize: `${rosterFont}px` }">
    <TableRoster v-for="match in matches" :key="match.table" :match />
  </div>
  <ul v-else class="grid" :style="{ '--columns': grid?.columns, fontSize: `${grid?.font}px` }">
    <TableTile v-for="match in matches" :key="match.table" :match />
  </ul>
</template>

<style scoped>
.grid {
  display: grid;
  grid-auto-rows: minmax(0, 5.4em);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.3em;
  align-content: center;
}

.rosters {
  display: grid;
  grid-auto-columns: minmax(0, 850px);
  grid-auto-flow: column;
  grid-template-rows: 100%;
  gap: 24px;
  justify-content: center;
}
</style>
