<script setup lang="ts">
import type { Bid } from '#shared/games/liars-dice/view'
import Die from '#ui/Die.vue'

defineProps<{ said: Bid }>()
</script>

<template>
  <span class="bid display">{{ said.count }}<Die class="face" :face="said.face" /></span>
</template>

<style scoped>
.bid {
  white-space: nowrap;
}

.face {
  margin-left: 0.16em;
}
</style>
