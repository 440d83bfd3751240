<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameId } from '#shared/games/index'
import { useWords } from '#ui/i18n/words'
import Ribbon from '#ui/props/Ribbon.vue'

/** What a player has `left`, now that it has changed. */
const { game, left, change } = defineProps<{ game: GameId; left: number; change: number }>()

const { t } = useI18n()
const words = useWords()

const text = computed(() => {
  if (left <= 0) return t('reveal.out')
  const named = { stake: words.stake(game, left) }
  return change > 0 ? t('reveal.backTo', named) : t('reveal.left', named, left)
})
</script>

<template>
  <Ribbon class="stake-ribbon pop" :tone="change > 0 ? 'brass' : 'red'" data-left>{{
    text
  }}</Ribbon>
</template>

<style scoped>
.stake-ribbon {
  --gap-small: var(--space-1);
  --gap-large: var(--space-3);
  min-width: 200px;
  font-size: var(--tv-2);
  white-space: nowrap;
}
</style>
