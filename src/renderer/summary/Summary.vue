<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import type { NightSummary } from '#shared/protocol/room'
import Ranking from '../parts/Ranking.vue'
import FaceTally from './FaceTally.vue'
import { rankJurors } from './jurors'

const BEST_JURORS = 4

const { summary } = defineProps<{ summary: NightSummary }>()

const { t } = useI18n()

const standings = computed(() =>
  summary.standings
    .filter(({ games }) => games > 0)
    .slice(0, LIMITS.table)
    .map((standing) => ({ ...standing, score: String(standing.points) })),
)

const jurors = computed(() => {
  const voters = rankJurors(summary.standings)
  return voters.slice(0, BEST_JURORS).map((juror) => ({
    ...juror,
    place: voters.findIndex(({ rightVotes }) => rightVotes === juror.rightVotes) + 1,
    score: `${juror.rightVotes}/${juror.votes}`,
  }))
})
</script>

<template>
  <div class="summary">
    <Ranking
      class="standings panel"
      :title="t('summary.standings', summary.games)"
      :measure="t('summary.points')"
      :rows="standings"
    />
    <div class="aside">
      <Ranking
        v-if="jurors.length > 0"
        class="jurors panel"
        :title="t('summary.jury')"
        :measure="t('summary.rightVotes')"
        :rows="jurors"
        small
      />
      <FaceTally :faces="summary.faces" />
    </div>
  </div>
</template>

<style scoped>
.summary {
  display: grid;
  grid-template: 790px / 920px 700px;
  gap: 20px;
}

.aside {
  display: grid;
  grid-auto-rows: minmax(0, auto);
  grid-template-columns: 100%;
  gap: 20px;
  align-content: start;
}

.jurors {
  max-height: 310px;
}
</style>
