<script setup lang="ts">
import { computed } from 'vue'
import type { Lineup } from '#shared/games/index'
import { uiGame } from './games/index'
import { statedRules, useRuleWords } from './i18n/rule-words'
import { useWords } from './i18n/words'

/** `wide` sets it in two columns, to fit a TV. */
const { lineup, scored } = defineProps<{ lineup: Lineup; scored?: boolean; wide?: boolean }>()

const words = useWords()
const ruleWords = useRuleWords()

/** From the challenge on, a scored game has steps of its own. */
const steps = computed(() => {
  const { steps } = uiGame(lineup.game)
  const keys = steps.map((step) => `game.${lineup.game}.card.${step}`)
  return scored
    ? [...keys.slice(0, steps.indexOf('challenge')), 'play.card.pay', 'play.card.bell']
    : keys
})
</script>

<template>
  <article class="rules-card" :class="{ wide }">
    <header>
      <h2 class="display">{{ words.game(lineup.game) }}</h2>
      <p class="quiet">{{ scored ? $t('play.card.scored') : ruleWords.summary(lineup) }}</p>
    </header>
    <ol>
      <li v-for="(step, i) in steps" :key="step">
        <span class="step display" aria-hidden="true">{{ i + 1 }}</span>
        {{ $t(step) }}
      </li>
    </ol>
    <dl class="chalkboard">
      <div v-for="[rule, value] in statedRules(lineup)" :key="rule">
        <dt class="brass">{{ ruleWords.rule(lineup.game, rule) }}</dt>
        <dd>{{ ruleWords.meaning(lineup.game, rule, value, scored) }}</dd>
      </div>
    </dl>
  </article>
</template>

<style scoped>
.rules-card {
  display: grid;
  gap: var(--gap-large) var(--space-7);
  align-items: start;
  text-align: left;
}

.wide {
  grid-template-columns: 1fr 1.1fr;
  grid-template-rows: auto 1fr;
  padding: var(--gap);
}

.wide dl {
  grid-area: 1 / 2 / 3;
  align-content: space-evenly;
  align-self: stretch;
}

.wide ol,
.wide dt {
  font-size: var(--text-body);
}

h2 {
  font-size: var(--text-title);
}

ol,
dl {
  display: grid;
  gap: var(--gap);
}

li {
  display: flex;
  gap: var(--gap);
  align-items: baseline;
}

.step {
  display: grid;
  flex: none;
  place-content: center;
  width: 1.5em;
  height: 1.5em;
  border: var(--gap-hair) solid var(--ink);
  border-radius: var(--radius-die);
  background: var(--brass);
  color: var(--ink);
  transform: rotate(-4deg);
}

li:nth-child(even) .step {
  transform: rotate(4deg);
}

dl {
  padding: var(--gap-large);
}

dt {
  font-family: var(--font-display);
}
</style>
