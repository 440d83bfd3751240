<script setup lang="ts">
import type { GameId } from '#shared/games/index'
import { uiGame } from '../games/index'
import { useWords } from '../i18n/words'

/** What a player has left, each one em wide, with a socket for each that is lost. It lies on ink. */
defineProps<{ game: GameId; left: number; of: number }>()

const words = useWords()
</script>

<template>
  <span class="stakes" role="img" :aria-label="words.stake(game, left)">
    <component
      :is="uiGame(game).Token"
      v-for="nth in Math.max(left, of)"
      :key="nth"
      :lost="nth > left"
    />
  </span>
</template>

<style>
.stakes {
  display: inline-flex;
  flex: none;
  gap: var(--gap-tight);
}
</style>
