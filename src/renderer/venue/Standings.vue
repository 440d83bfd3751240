<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { RankedRow } from '#ui/host/tonight/standings'
import Ranking from '../parts/Ranking.vue'

defineProps<{ rows: readonly RankedRow[]; measure: string; over: boolean }>()

const { t } = useI18n()
</script>

<template>
  <Ranking
    class="standings panel"
    :title="over ? t('venue.standings.places') : t('venue.standings.soFar')"
    :measure
    :rows
  />
</template>

<style scoped>
.standings :deep(ol) {
  font-size: 44px;
}

.standings :deep(.place) {
  width: 2em;
}

.standings :deep(.cup) {
  font-size: 1.05em;
}
</style>
