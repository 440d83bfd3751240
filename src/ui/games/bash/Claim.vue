<script setup lang="ts">
import { diceOf } from '#shared/games/bash/scores'
import Die from '../../Die.vue'
import { scoreWords } from './words'

/** A `flat` claim is its name alone. */
defineProps<{ said: { readonly score: number }; flat?: boolean }>()
</script>

<template>
  <span class="said" :class="{ display: !flat }">
    {{ scoreWords(said.score, $t) }}
    <span v-if="!flat" class="dice" aria-hidden="true">
      <Die v-for="(face, nth) in diceOf(said.score)" :key="nth" :face />
    </span>
  </span>
</template>

<style scoped>
.said {
  display: inline-flex;
  flex: none;
  gap: var(--gap);
  align-items: center;
  line-height: 1;
  white-space: nowrap;
}

.dice {
  display: flex;
}

.dice > * {
  width: 0.78em;
  height: 0.7em;
  transform: rotate(-4deg) scale(0.9);
}

.dice > :last-child {
  transform: rotate(4deg) scale(0.9);
}
</style>
