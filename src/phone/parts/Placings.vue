<script setup lang="ts">
import { computed } from 'vue'
import type { Award, GameMessage } from '#shared/protocol/game'
import { placings } from '#ui/placings'
import PlaceList from './PlaceList.vue'

const { game } = defineProps<{ game: GameMessage }>()

const rows = computed(() => placings(game).filter(({ place }) => place !== null))
const awardsOf = (player: string): Award[] =>
  game.story?.awards.filter((award) => award.player === player) ?? []
</script>

<template>
  <PlaceList v-slot="{ row }" :rows :own="Object.keys(game.private)">
    <span v-for="{ kind } in awardsOf(row.player)" :key="kind" class="award accent">
      {{ $t(`play.award.${kind}`) }}
    </span>
  </PlaceList>
</template>

<style scoped>
.award {
  grid-column: 2;
  font-size: var(--text-small);
}
</style>
