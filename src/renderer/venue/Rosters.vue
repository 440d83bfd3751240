<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '#shared/protocol/tournament'
import TableRoster from './TableRoster.vue'

/** Up to four tables of up to ten, side by side, with every name. */
const { matches } = defineProps<{ matches: readonly Match[] }>()

const size = computed(() => {
  const rows = Math.max(...matches.map((match) => match.players.length))
  return Math.min(matches.length > 3 ? 36 : matches.length > 2 ? 46 : 64, 380 / rows)
})
</script>

<template>
  <div class="rosters" :style="{ fontSize: `${size}px` }">
    <TableRoster v-for="match in matches" :key="match.table" :match />
  </div>
</template>

<style scoped>
.rosters {
  display: grid;
  grid-auto-columns: minmax(0, 850px);
  grid-auto-flow: column;
  grid-template-rows: 100%;
  gap: 24px;
  justify-content: center;
}
</style>
