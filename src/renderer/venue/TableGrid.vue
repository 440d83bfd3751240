<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '#shared/protocol/tournament'
import { fitWithNames } from './table-summary'
import TableRoster from './TableRoster.vue'
import TableTile from './TableTile.vue'

/** The fewer the tables, the larger their cups and names. Sizes are in pixels. */
const GRIDS = [
  { most: 4, columns: 2, cup: 150, name: 56 },
  { most: 6, columns: 3, cup: 104, name: 40 },
  { most: 9, columns: 3, cup: 98, name: 38 },
  { most: 12, columns: 4, cup: 78, name: 34 },
  { most: 16, columns: 4, cup: 68, name: 32 },
] as const

const { matches } = defineProps<{ matches: readonly Match[] }>()

const tileSizes = computed(() => {
  const { columns, cup, name } = GRIDS.find(({ most }) => matches.length <= most) ?? GRIDS[4]
  return { '--columns': columns, '--name-size': `${name}px`, fontSize: `${cup}px` }
})

const rosterSizes = computed(() => {
  const rows = Math.max(...matches.map((match) => match.players.length))
  const [cup, name] = matches.length > 3 ? [74, 36] : matches.length > 2 ? [98, 44] : [140, 56]
  return {
    '--name-size': `${Math.max(32, Math.min(name, 250 / rows))}px`,
    fontSize: `${Math.min(cup, 740 / rows)}px`,
  }
})
</script>

<template>
  <div v-if="fitWithNames(matches)" class="rosters" :style="rosterSizes">
    <TableRoster v-for="match in matches" :key="match.table" :match />
  </div>
  <ul v-else class="grid" :style="tileSizes">
    <TableTile v-for="match in matches" :key="match.table" :match />
  </ul>
</template>

<style scoped>
.grid {
  --columns: 4;
  display: grid;
  grid-auto-rows: minmax(0, 2.7em);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: var(--gap) var(--gap-large);
  align-content: center;
}

.rosters {
  display: grid;
  grid-auto-columns: minmax(0, 850px);
  grid-auto-flow: column;
  grid-template-rows: 100%;
  gap: var(--gap-large);
  justify-content: center;
}

:deep(.table-card) {
  --edge: var(--plank);
  display: grid;
  overflow: hidden;
  border: var(--gap-hair) solid var(--edge);
  border-radius: var(--radius-card);
  background: var(--ink);
  box-shadow: 0 0 0 var(--gap-hair) var(--ink);
}

:deep(.table-card.reveal) {
  --edge: var(--coral);
}

:deep(.table-card.through),
:deep(.roster.seating) {
  --edge: var(--brass);
}
</style>
