<script setup lang="ts">
import type { GameId } from '#shared/games/index'
import { uiGame } from '../games/index'
import { useWords } from '../i18n/words'
import Chips from './Chips.vue'

/**
 * What a player has left, each one em wide, with a socket for each that is lost. It lies on ink.
 * In a scored game nothing is lost, and their `chips` take its place.
 */
defineProps<{ game: GameId; left: number; of: number; chips?: number }>()

const words = useWords()
</script>

<template>
  <Chips v-if="chips !== undefined" class="in-line" :count="chips" />
  <span v-else class="stakes" role="img" :aria-label="words.stake(game, left)">
    <component
      :is="uiGame(game).Token"
      v-for="nth in Math.max(left, of)"
      :key="nth"
      :lost="nth > left"
    />
  </span>
</template>

<style>
.chips.in-line {
  --chip-height: 1;
}

.stakes {
  display: inline-flex;
  flex: none;
  gap: var(--gap-tight);
}
</style>
