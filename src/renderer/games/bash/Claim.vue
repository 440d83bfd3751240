<script setup lang="ts">
import { diceOf } from '#shared/games/bash/scores'
import Die from '#ui/Die.vue'

defineProps<{ said: { readonly score: number } }>()
</script>

<template>
  <span class="claim"><Die v-for="(face, nth) in diceOf(said.score)" :key="nth" :face /></span>
</template>

<style scoped>
.claim {
  white-space: nowrap;
}

.claim > :last-child {
  margin-left: 0.1em;
}
</style>
