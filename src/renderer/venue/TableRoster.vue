<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '#shared/protocol/tournament'
import Cup from '#ui/cast/Cup.vue'
import { uiGame } from '#ui/games/index'
import { useWords } from '#ui/i18n/words'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'
import { summariseTable } from './table-summary'
import TableScene from './TableScene.vue'
import Ticket from './Ticket.vue'

/** One table of a few, with everyone at it. */
const { match } = defineProps<{ match: Match }>()

const night = useNight()
const words = useWords()
const game = computed(() => night.games.get(match.table))
const summary = computed(() => summariseTable(match, game.value))
</script>

<template>
  <section class="roster table-card" :class="summary.state">
    <h2 class="display">{{ $t('play.table', match.table) }}</h2>
    <ul v-if="summary.state === 'seating'" class="tickets">
      <Ticket v-for="id in match.players" :key="id" :player="night.player(id)" />
    </ul>
    <template v-else>
      <TableScene class="window" :summary :game="game?.game" />
      <ul>
        <li
          v-for="{ player, stake, out } in summary.seats"
          :key="player"
          class="seat"
          :class="{ quiet: out, brass: player === summary.lead }"
        >
          <Cup class="figure" :player="night.player(player)" :mood="out ? 'ghost' : 'idle'" still />
          <ShortName class="who" data-name :name="night.player(player).name" />
          <span
            v-if="game && stake"
            class="stake display"
            role="img"
            :aria-label="words.stake(game.game, stake)"
          >
            {{ stake }}<component :is="uiGame(game.game).Token" />
          </span>
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.roster {
  grid-template: auto 1.7em minmax(0, 1fr) / 100%;
}

h2 {
  padding-bottom: var(--space-1);
  background: var(--edge, var(--plank));
  color: var(--ink);
  font-size: var(--tv-4);
  text-align: center;
}

ul {
  display: grid;
  grid-auto-rows: minmax(0, 1.9em);
  grid-template-columns: 100%;
  align-content: center;
  padding: var(--gap-small) var(--gap);
  font-size: var(--name-size, var(--tv-2));
}

.tickets {
  grid-row: span 2;
  grid-auto-rows: minmax(0, 2.4em);
  gap: var(--space-3);
  padding: var(--gap) var(--gap-large);
  background: var(--night);
}

.seat,
.stake {
  display: flex;
  gap: var(--gap-small);
  align-items: center;
}

.figure {
  --size: 0.9em;
  font-size: var(--size);
}

.who {
  flex: 1;
}
</style>
