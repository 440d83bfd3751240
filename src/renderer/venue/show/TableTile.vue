<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { specOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import type { Match } from '#shared/protocol/tournament'
import Cup from '#ui/Cup.vue'
import { tvGame } from '../../games/index'
import { useNight } from '../../stores/night'

/** The row of cups is this many em long. */
const ROW = 9

/** One table at a glance. A reveal's seats are those before the loss, so it spoils nothing. */
const { match, game } = defineProps<{ match: Match; game: GameMessage | undefined }>()

const { t } = useI18n()
const night = useNight()

const standing = computed(() => game && specOf(game.game).standing(game.public))
const named = computed(() => match.winner ?? game?.active)
const state = computed(() => {
  if (match.stage === 'done') return match.winner ? 'through' : 'nobody'
  return game?.phase === 'reveal' ? 'reveal' : match.stage
})
const isOut = (player: string): boolean =>
  game ? !isIn(game.public.seats, player) : match.stage === 'done' && player !== match.winner
</script>

<template>
  <li class="tile felt" :class="state">
    <h2 class="display" :aria-label="t('table.number', match.table)">
      {{ match.table }}
    </h2>
    <p class="news">
      <component :is="tvGame(game.game).Said" v-if="game && standing" :said="standing" />
      <span v-else-if="game" class="small">{{ t('table.round', game.public.round) }}</span>
      <span v-else-if="state === 'through'" class="small">{{ t('venue.tile.through') }}</span>
    </p>
    <p class="who">
      <bdi v-if="named" data-name>{{ night.player(named).name }}</bdi>
      <template v-else>{{ t(`venue.tile.${state}`) }}</template>
    </p>
    <p class="cups" :style="{ fontSize: `${Math.min(1.1, ROW / match.players.length)}em` }">
      <Cup
        v-for="player in match.players"
        :key="player"
        :class="{ out: isOut(player) }"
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
  overflow: hidden;
  font-weight: 900;
  text-overflow: ellipsis;
}

.cups {
  display: flex;
}

.out {
  opacity: 0.22;
}

.reveal {
  border-color: var(--red-text);
  background: #57150f;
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
