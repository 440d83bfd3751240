<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import type { NightSummary } from '#shared/protocol/room'
import { useStandings } from '#ui/host/tonight/standings'
import { placings } from '#ui/placings'
import { tvGame } from '../games/index'
import Ranking from '../parts/Ranking.vue'
import { useNight } from '../stores/night'
import StakeChart from './StakeChart.vue'

/** Every place in a finished game, and how it got there. */
const { summary, game } = defineProps<{ summary: NightSummary; game: GameMessage }>()

const night = useNight()
const standings = useStandings(() => summary)

const rows = computed(() =>
  placings(game).map(({ player, place }) => ({
    ...night.player(player),
    player,
    place,
    score: standings.rows.value.find((row) => row.player === player)?.score ?? '',
  })),
)
const scored = computed(() => rows.value.some(({ score }) => score))
</script>

<template>
  <div class="scorecard" :class="{ crowded: rows.length > 10 }">
    <Ranking
      :title="$t('finale.places')"
      :measure="scored ? $t('finale.tonight', { measure: standings.measure.value }) : ''"
      :rows
    />
    <StakeChart
      v-if="game.story"
      :chart="game.story.chart"
      :order="rows.map((row) => row.id)"
      :title="$t(tvGame(game.game).messages.chart)"
    />
  </div>
</template>

<style scoped>
.scorecard {
  display: grid;
  grid-template: 810px / 800px minmax(0, 1fr);
  gap: var(--space-6);
  width: 1710px;
  margin-top: var(--space-2);
}

.crowded {
  grid-template-columns: 1060px minmax(0, 1fr);
}
</style>
