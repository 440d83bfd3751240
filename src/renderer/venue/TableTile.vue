<script setup lang="ts">
import { computed } from 'vue'
import type { Match } from '#shared/protocol/tournament'
import ShortName from '#ui/ShortName.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'
import { summariseTable } from './table-summary'
import TableScene from './TableScene.vue'

/** One table of many. Each name is over its cup, and a dot stands for each player still in. */
const { match } = defineProps<{ match: Match }>()

const night = useNight()

// Every move at any table changes `night.games`, and should redraw only its own tile.
const game = computed(() => night.games.get(match.table))
const summary = computed(() => summariseTable(match, game.value))
const named = computed(() => [summary.value.lead ?? [], summary.value.bid?.player ?? []].flat())
</script>

<template>
  <li class="tile table-card" :class="summary.state">
    <div class="names">
      <h2 class="display" :aria-label="$t('play.table', match.table)">{{ match.table }}</h2>
      <ShortName v-for="(id, nth) in named" :key="nth" data-name :name="night.player(id).name" />
    </div>
    <TableScene :summary :game="game?.game">
      <span v-if="match.stage !== 'done'" class="dots" aria-hidden="true">
        <i
          v-for="{ player, out } in summary.seats"
          :key="player"
          :style="out ? undefined : tint(night.player(player).look.colour)"
        />
      </span>
    </TableScene>
  </li>
</template>

<style scoped>
.tile {
  grid-template: auto minmax(0, 1fr) / 100%;
}

.names {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  padding-right: var(--space-3);
  font-size: var(--name-size, var(--tv-2));
}

h2 {
  display: grid;
  flex: none;
  place-items: center;
  align-self: stretch;
  min-width: 1.7em;
  padding: var(--space-1) var(--gap-small);
  background: var(--edge, var(--plank));
  color: var(--ink);
}

.short-name {
  flex: 1 1 0;
  max-width: max-content;
}

.short-name + .short-name {
  margin-left: auto;
  color: var(--quiet);
}

.dots {
  display: flex;
  gap: var(--space-1);
  max-width: 100%;
  padding: var(--space-1);
  border-radius: var(--radius-speech);
  background: var(--ink);
}

i {
  width: 14px;
  height: 14px;
  border-radius: var(--radius-speech);
  background: var(--player, var(--socket));
}
</style>
