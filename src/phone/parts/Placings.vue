<script setup lang="ts">
import { computed } from 'vue'
import type { Award, GameMessage } from '#shared/protocol/game'
import { placings } from '#ui/placings'
import PlayerTag from './PlayerTag.vue'

const { game } = defineProps<{ game: GameMessage }>()

const rows = computed(() => placings(game).filter(({ place }) => place !== null))
const awardsOf = (player: string): Award[] =>
  game.story?.awards.filter((award) => award.player === player) ?? []
</script>

<template>
  <ol class="places">
    <li v-for="row in rows" :key="row.player" :class="{ own: row.player in game.private }">
      <span class="display place" :class="{ first: row.place === 1 }">{{ row.place }}</span>
      <PlayerTag :player="row.player" />
      <span v-for="{ kind } in awardsOf(row.player)" :key="kind" class="award accent">
        {{ $t(`play.award.${kind}`) }}
      </span>
    </li>
  </ol>
</template>

<style scoped>
.places {
  display: grid;
  gap: var(--gap-small);
  width: 100%;
  text-align: left;
}

li {
  display: grid;
  grid-template-columns: 1.8em minmax(0, 1fr);
  gap: 0 var(--gap);
  align-items: center;
  padding: var(--gap-hair) var(--gap);
  border: var(--gap-hair) solid transparent;
  border-radius: var(--radius);
  background: var(--ink);
}

.own {
  border-color: var(--paper-edge);
}

.place {
  color: var(--text-quiet);
  text-align: center;
}

.first {
  color: var(--brass);
}

.award {
  grid-column: 2;
  font-size: var(--text-small);
}
</style>
