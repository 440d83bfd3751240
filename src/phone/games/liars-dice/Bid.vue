<script setup lang="ts">
import type { Bid } from '#shared/games/liars-dice/view'
import Die from '#ui/Die.vue'
import { bidWords } from '#ui/games/liars-dice/words'

defineProps<{ said: Bid }>()
</script>

<template>
  <span class="bid display" role="img" :aria-label="bidWords(said, $t)">
    {{ said.count }}<span class="brass">×</span><Die :face="said.face" />
  </span>
</template>

<style scoped>
.bid {
  display: inline-flex;
  flex: none;
  gap: 0.12em;
  align-items: center;
}
</style>
