<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '#shared/limits'
import type { NightSummary } from '#shared/protocol/room'
import Pager from '#ui/kit/Pager.vue'
import EventList from '#ui/host/tonight/EventList.vue'
import { useStandings } from '#ui/host/tonight/standings'
import Ranking from '../parts/Ranking.vue'
import FaceTally from './FaceTally.vue'

const { summary } = defineProps<{ summary: NightSummary }>()

const { title, rows, measure, note, jurors, events } = useStandings(() => summary)

const latestFirst = computed(() => [...events.value].reverse())
</script>

<template>
  <div class="summary">
    <div class="main">
      <Ranking class="standings panel" :title :measure :note :rows="rows.slice(0, LIMITS.table)" />
      <div class="history flex-row">
        <Pager v-slot="{ page }" :items="latestFirst" :size="3"><EventList :events="page" /></Pager>
      </div>
    </div>
    <div class="aside">
      <Ranking
        v-if="jurors.length > 0"
        class="jurors panel"
        :title="$t('host.tonight.jury')"
        :measure="$t('host.tonight.right-votes')"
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
  grid-template: 790px / 960px 660px;
  gap: 20px;
}

.main {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 100%;
  gap: 10px;
}

.history {
  gap: 20px;
  padding-left: 26px;
  line-height: 1.2;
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
