<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import { textWidth } from '../stage/text-size'
import TableBar from './TableBar.vue'

/** In small letters. What would run under the lamp is left to the Rules button. */
const LINE = 50

/** The slot goes before the heading. */
const { game, label } = defineProps<{ game: GameMessage; roomy: boolean; label?: string }>()

const words = useWords()
const ruleWords = useRuleWords()

const rules = computed(() => {
  const lineup = { game: game.game, rules: game.public.rules }
  const room = LINE - textWidth(label ?? '')
  const fits = (line: string): boolean => textWidth(line) <= room
  return [ruleWords.summary(lineup), ...ruleWords.tags(lineup)].reduce((line, part) => {
    const longer = line ? `${line} · ${part}` : part
    return fits(longer) ? longer : line
  }, '')
})
</script>

<template>
  <TableBar :games="[game]" :roomy>
    <div class="about">
      <slot />
      <div>
        <div class="title display">
          <h1>{{ words.game(game.game) }}</h1>
          <p class="quiet">· {{ $t('play.round', game.public.round) }}</p>
        </div>
        <p class="rules">
          <span v-if="label" class="brass">{{ label }}</span>
          <span class="quiet">{{ rules }}</span>
        </p>
      </div>
    </div>
  </TableBar>
</template>

<style scoped>
.about,
.title,
.rules {
  display: flex;
  gap: var(--space-3);
}

.about {
  flex: 1;
  align-items: center;
}

.title {
  align-items: baseline;
  font-size: var(--tv-2);
}

h1 {
  font-size: var(--tv-3);
}
</style>
