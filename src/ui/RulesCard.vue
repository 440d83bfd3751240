<script setup lang="ts">
import type { Lineup } from '#shared/games/index'
import { uiGame } from './games/index'
import { statedRules, useRuleWords } from './i18n/rule-words'
import { useWords } from './i18n/words'

/** `wide` sets it in two columns, to fit a TV. */
const { lineup } = defineProps<{ lineup: Lineup; wide?: boolean }>()

const words = useWords()
const ruleWords = useRuleWords()
</script>

<template>
  <article class="rules-card" :class="{ wide }">
    <header>
      <h2 class="display">{{ words.game(lineup.game) }}</h2>
      <p class="quiet">{{ ruleWords.summary(lineup) }}</p>
    </header>
    <ol>
      <li v-for="(step, i) in uiGame(lineup.game).steps" :key="step">
        <span class="step display brass" aria-hidden="true">{{ i + 1 }}</span>
        {{ $t(`game.${lineup.game}.card.${step}`) }}
      </li>
    </ol>
    <dl class="felt">
      <div v-for="[rule, value] in statedRules(lineup)" :key="rule">
        <dt class="brass">{{ ruleWords.rule(lineup.game, rule) }}</dt>
        <dd>{{ ruleWords.meaning(lineup.game, rule, value) }}</dd>
      </div>
    </dl>
  </article>
</template>

<style scoped>
.rules-card {
  display: grid;
  gap: 0.9em 1.6em;
  align-items: start;
  text-align: left;
}

.wide {
  grid-template-columns: 1fr 1.15fr;
  grid-template-rows: auto 1fr;
}

.wide dl {
  grid-area: 1 / 2 / 3;
}

h2 {
  font-size: 1.9em;
}

ol,
dl {
  display: grid;
  gap: 0.65em;
}

li {
  display: flex;
  gap: 0.6em;
}

.step {
  flex: none;
  width: 0.8em;
  font-size: 1.3em;
  line-height: 1;
}

dl {
  padding: 0.9em 1.1em;
  background: var(--felt-dark);
}

dt {
  font-weight: 900;
}
</style>
