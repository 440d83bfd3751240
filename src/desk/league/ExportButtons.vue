<script setup lang="ts">
import type { Fields } from '#shared/protocol/commands'
import Button from '#ui/kit/Button.vue'
import { useExport } from './export'

type Sheet = Fields<'export'>['sheet']

const LABELS: Record<Sheet, string> = {
  standings: 'desk.league.exportStandings',
  results: 'desk.league.exportResults',
  rounds: 'desk.league.exportRounds',
  teams: 'desk.league.exportTeams',
}

/** The slot adds buttons to their row. */
defineProps<{ sheets: readonly Sheet[]; scope: Pick<Fields<'export'>, 'season' | 'night'> }>()

const download = useExport()
</script>

<template>
  <div class="row">
    <Button
      v-for="sheet in sheets"
      :key="sheet"
      icon="save"
      @click="download({ sheet, ...scope })"
      >{{ $t(LABELS[sheet]) }}</Button
    >
    <slot />
  </div>
</template>
