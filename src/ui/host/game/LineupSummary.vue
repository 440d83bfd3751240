<script setup lang="ts">
import { computed } from 'vue'
import { suggestedStake, tempoOf } from '#shared/games/duration'
import { withStake } from '#shared/games/lineup'
import { LIMITS } from '#shared/limits'
import { useRuleWords } from '../../i18n/rule-words'
import { useWords } from '../../i18n/words'
import Button from '../../kit/Button.vue'
import Card from '../../kit/Card.vue'
import { useHost } from '../host'

const words = useWords()
const ruleWords = useRuleWords()
const { room, wide, run } = useHost()

/** A crowd plays at many tables, so the length of one game among them all would mean nothing. */
const players = computed(() =>
  room.value.players.length > LIMITS.table ? 0 : room.value.players.length,
)
const glosses = computed(() => ruleWords.glosses(room.value.lineup))
const fewer = computed(() => suggestedStake(room.value.lineup, players.value, tempoOf(room.value)))
</script>

<template>
  <Card class="row centred" inset>
    <p
      class="display"
      :class="{ title: wide && !fewer && glosses.length === 0 }"
      aria-live="polite"
    >
      {{ ruleWords.summary(room.lineup, players) }}
    </p>
    <Button v-if="fewer" small @click="run({ type: 'pick', ...withStake(room.lineup, fewer) })">
      {{ $t('set-up.rules.fewer', { stake: words.stake(room.lineup.game, fewer) }) }}
    </Button>
    <ul v-if="glosses.length > 0" class="caption">
      <li v-for="gloss in glosses" :key="gloss">{{ gloss }}</li>
    </ul>
  </Card>
</template>

<style scoped>
ul {
  width: 100%;
}
</style>
