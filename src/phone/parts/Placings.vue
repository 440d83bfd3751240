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
      <span class="display">{{ row.place }}</span>
      <PlayerTag :player="row.player" />
      <span v-for="{ kind } in awardsOf(row.player)" :key="kind" class="award brass small">
        {{ $t(`play.award.${kind}`) }}
      </span>
    </li>
  </ol>
</template>

<style scoped>
.places {
  display: grid;
  gap: 3px;
  width: 100%;
  text-align: left;
}

li {
  display: grid;
  grid-template-columns: 1.6em minmax(0, 1fr);
  align-items: center;
  padding: 0.2em 0.5em;
  border: 2px solid transparent;
  border-radius: 0.6em;
  background: var(--felt-dark);
}

.own {
  border-color: var(--brass);
}

.award {
  grid-column: 2;
}
</style>
