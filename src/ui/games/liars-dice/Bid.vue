<script setup lang="ts">
import type { Bid } from '#shared/games/liars-dice/view'
import Die from '../../Die.vue'
import { bidWords } from './words'

defineProps<{ said: Bid; flat?: boolean }>()
</script>

<template>
  <span class="said" :class="{ display: !flat }" role="img" :aria-label="bidWords(said, $t)">
    {{ said.count }}
    <svg class="times" viewBox="-5 -5 10 10"><path d="M-3-3 3 3M3-3-3 3" /></svg>
    <Die :class="{ tilted: !flat }" :face="said.face" :flat />
  </span>
</template>

<style scoped>
.said {
  display: inline-flex;
  flex: none;
  align-items: center;
  line-height: 1;
}

.times {
  width: 0.46em;
  height: 0.3em;
  opacity: 0.55;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 2.4;
}

.tilted {
  transform: rotate(4deg) scale(0.86);
}
</style>
