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
      <Ranking class="standings" :title :measure :note :rows="rows.slice(0, LIMITS.table)" />
      <div class="history">
        <Pager v-slot="{ page }" :items="latestFirst" :size="3"><EventList :events="page" /></Pager>
      </div>
    </div>
    <div class="aside">
      <Ranking
        v-if="jurors.length > 0"
        class="jurors"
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
  grid-template: 820px / 1040px 640px;
  gap: var(--space-6);
}

.main {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 100%;
  gap: var(--space-5);
}

.history {
  display: flex;
  gap: var(--space-5);
  align-items: center;
  padding-left: var(--space-5);
  line-height: 1.2;
}

.aside {
  display: grid;
  grid-auto-rows: minmax(0, auto);
  grid-template-columns: 100%;
  gap: var(--space-6);
  align-content: start;
}

.jurors {
  max-height: 320px;
}
</style>
