<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Standing } from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import Ranking from '../../parts/Ranking.vue'

const { standings, tournament } = defineProps<{
  standings: readonly Standing[]
  tournament: TournamentView
}>()

const { t } = useI18n()

const over = computed(() => tournament.stage === 'over')
const rows = computed(() =>
  standings.map((line) => ({ ...line, score: over.value ? '' : `${line.points} · ${line.wins}` })),
)
</script>

<template>
  <Ranking
    class="standings panel"
    :title="over ? t('venue.standings.places') : t('venue.standings.soFar')"
    :measure="over ? '' : t('venue.standings.measure')"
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
