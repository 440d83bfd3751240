<script setup lang="ts">
import { TWENTY_ONE } from '#shared/games/bash/scores'
import type { Claim } from '#shared/games/bash/view'
import { scoreWords } from '#ui/games/bash/words'

defineProps<{ said: Claim }>()
</script>

<template>
  <span class="claim display" :class="{ brass: said.score === TWENTY_ONE }">
    {{ said.score === TWENTY_ONE ? said.score : scoreWords(said.score, $t) }}
  </span>
</template>

<style scoped>
.claim {
  flex: none;
  white-space: nowrap;
}
</style>
