<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '#shared/protocol/tournament'
import Cup from '#ui/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import { tvGame } from '../games/index'
import { useNight } from '../stores/night'
import { summariseTable } from './table-summary'

/** The row of cups is this many em long. */
const ROW = 9

const { match } = defineProps<{ match: Match }>()

const night = useNight()

// Every move at any table changes `night.games`, and should redraw only its own tile.
const game = computed(() => night.games.get(match.table))
const summary = computed(() => summariseTable(match, game.value))
</script>

<template>
  <li class="tile felt" :class="summary.state">
    <h2 class="display" :aria-label="$t('play.table', match.table)">{{ match.table }}</h2>
    <p class="news">
      <component
        :is="tvGame(game.game).Said"
        v-if="game && summary.standing"
        :said="summary.standing"
      />
      <span v-else-if="match.winner" class="small">{{ $t('venue.tile.through') }}</span>
      <span v-else-if="game && match.stage === 'playing'" class="small">{{
        $t('play.round', game.public.round)
      }}</span>
    </p>
    <p class="who one-line">
      <ShortName v-if="summary.named" data-name :name="night.player(summary.named).name" />
      <template v-else>{{ $t(`venue.tile.${summary.state}`) }}</template>
    </p>
    <p class="cups" :style="{ fontSize: `${Math.min(1.1, ROW / match.players.length)}em` }">
      <Cup
        v-for="{ player, out } in summary.seats"
        :key="player"
        :class="{ out }"
        :look="night.player(player).look"
        :state="night.isRattling(player) ? 'rattling' : 'resting'"
      />
    </p>
  </li>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: space-evenly;
  align-items: center;
  padding: 0 0.45em;
  border-width: 0.08em;
  border-radius: 0.6em;
  line-height: 1.15;
  white-space: nowrap;
}

h2 {
  color: var(--brass);
  font-size: 1.25em;
  line-height: 1;
}

.news {
  font-size: 1.15em;
  line-height: 1;
  text-align: right;
}

.small {
  font-size: 0.78em;
}

.who,
.cups {
  grid-column: span 2;
}

.who {
  font-weight: 900;
}

.cups {
  display: flex;
}

.out {
  opacity: 0.22;
}

.reveal {
  border-color: var(--red-text);
  background: var(--red-dark);
}

.through {
  border-color: var(--brass);
  background: #4a371b;
}

.seating,
.nobody {
  border-style: dashed;
  background: var(--panel);
  color: var(--quiet);
}
</style>
