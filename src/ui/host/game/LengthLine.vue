<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { suggestedStake } from '#shared/games/duration'
import { withStake } from '#shared/games/lineup'
import { LIMITS } from '#shared/limits'
import { useRuleWords } from '../../i18n/rule-words'
import { useWords } from '../../i18n/words'
import { useHost } from '../host'

const { t } = useI18n()
const words = useWords()
const ruleWords = useRuleWords()
const { room, run } = useHost()

/** A crowd plays at many tables, so the length of one game among them all would mean nothing. */
const players = computed(() =>
  room.value.players.length > LIMITS.table ? 0 : room.value.players.length,
)
const fewer = computed(() => suggestedStake(room.value.lineup, players.value))
</script>

<template>
  <div class="row length felt">
    <p class="display" aria-live="polite">{{ ruleWords.summary(room.lineup, players) }}</p>
    <button
      v-if="fewer"
      class="button"
      @click="run({ type: 'pick', ...withStake(room.lineup, fewer) })"
    >
      {{ t('host.rules.fewer', { stake: words.stake(room.lineup.game, fewer) }) }}
    </button>
  </div>
</template>

<style scoped>
.length {
  flex: 1;
  place-content: center;
  padding: 0.4em 0.8em;
  text-align: center;
}

p {
  flex: 1 1 auto;
}

.wide p:only-child {
  font-size: 1.6em;
}

.button {
  border-color: var(--brass);
  border-style: dashed;
  background: var(--ink);
  color: var(--brass);
}
</style>
