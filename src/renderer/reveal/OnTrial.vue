<script setup lang="ts">
import type { GameId, Said } from '#shared/games/index'
import { uiGame } from '#ui/games/index'
import FittedText from '../parts/FittedText.vue'
import { useNight } from '../stores/night'
import { revealGame } from './games/index'

/** The bid or claim, while the dice are counted against it. */
defineProps<{ game: GameId; said: Said }>()

const night = useNight()
</script>

<template>
  <div class="display cut">
    <FittedText class="says">{{
      $t(revealGame(game).says, { name: night.player(said.player).name })
    }}</FittedText>
    <component :is="uiGame(game).Said" class="what" :said />
  </div>
</template>

<style scoped>
.says {
  margin-bottom: var(--space-2);
  font-size: var(--tv-4);
}

.what {
  font-size: calc(var(--tv-5) * 2);
}
</style>
