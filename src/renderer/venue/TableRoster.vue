<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '#shared/protocol/tournament'
import { tvGame } from '../games/index'
import { useNight } from '../stores/night'
import NameRow from './NameRow.vue'
import { summariseTable } from './table-summary'

const { match } = defineProps<{ match: Match }>()

const night = useNight()
const game = computed(() => night.games.get(match.table))
const summary = computed(() => summariseTable(match, game.value))
</script>

<template>
  <section class="roster felt" :class="summary.state">
    <h2 class="display">{{ $t('play.table', match.table) }}</h2>
    <p class="news">
      <component
        :is="tvGame(game.game).Said"
        v-if="game && summary.standing"
        class="said"
        :said="summary.standing"
      />
      <template v-else>{{ $t(`venue.tile.${summary.state}`) }}</template>
    </p>
    <ul>
      <NameRow
        v-for="{ player, stake, out } in summary.seats"
        :key="player"
        :class="{ out, brass: player === summary.named }"
        :player="night.player(player)"
        :seating="summary.state === 'seating'"
      >
        <span v-if="stake" class="display">{{ stake }}</span>
      </NameRow>
    </ul>
  </section>
</template>

<style scoped>
.roster {
  display: grid;
  grid-template: auto 64px minmax(0, 1fr) / 100%;
  padding: 14px 24px;
  border-width: 4px;
  border-radius: 40px;
  background: radial-gradient(ellipse at 50% 45%, #176349, var(--felt-dark) 95%);
  text-align: center;
}

.reveal {
  background: var(--red-dark);
}

.through {
  background: #4a371b;
}

h2 {
  font-size: 64px;
}

.news {
  align-self: center;
  font-size: 38px;
}

.said {
  font-size: 54px;
  line-height: 1;
}

ul {
  display: grid;
  grid-auto-rows: minmax(0, 1.7em);
  grid-template-columns: minmax(min(100%, 9em), auto);
  place-content: center;
}

.out {
  color: var(--quiet);
  text-decoration: line-through;
}

.out :deep(.cup) {
  opacity: 0.22;
}
</style>
