<script setup lang="ts">
import { TWENTY_ONE } from '#shared/games/bash/scores'
import type { Claim } from '#shared/games/bash/view'
import { useWords } from '#ui/i18n/words'

defineProps<{ said: Claim }>()
const words = useWords()
</script>

<template>
  <span class="claim display" :class="{ brass: said.score === TWENTY_ONE }">
    {{ said.score === TWENTY_ONE ? said.score : words.score(said.score) }}
  </span>
</template>

<style scoped>
.claim {
  flex: none;
  white-space: nowrap;
}
</style>
