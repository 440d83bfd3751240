<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { useNight } from '../stores/night'
import NamedLine from './NamedLine.vue'

/** Names the last player whose false bid went unchallenged in the round before, if there was one. */
const { game } = defineProps<{ game: GameMessage }>()

const night = useNight()

const said = computed(() => {
  const caught = game.lastRound[game.lastRound.length - 1]?.said.player
  return game.lastRound.filter((it) => !it.held && it.said.player !== caught).pop()?.said
})
</script>

<template>
  <NamedLine
    v-if="said"
    class="got-away"
    message="table.gotAway"
    :name="night.player(said.player).name"
  >
    <component :is="uiGame(game.game).Said" :said flat />
  </NamedLine>
</template>

<style scoped>
.got-away {
  margin-bottom: var(--space-2);
  font-size: var(--tv-2);
}
</style>
