<script setup lang="ts">
import { computed } from 'vue'
import { specOf } from '#shared/games/index'
import { useRuleWords, type SwitchValue } from '../../i18n/rule-words'
import ChoiceGroup from '../../kit/ChoiceGroup.vue'
import { useHost } from '../host'

const ruleWords = useRuleWords()
const { room, run } = useHost()

const switches = computed(() => {
  const { game, rules } = room.value.lineup
  const choices = new Map<string, readonly SwitchValue[]>(Object.entries(specOf(game).switches))
  return Object.entries<SwitchValue>({ ...rules }).map(([rule, chosen]) => ({
    rule,
    chosen,
    choices: choices.get(rule) ?? [],
  }))
})

function set(rule: string, value: SwitchValue): void {
  const { game, rules } = room.value.lineup
  void run({ type: 'pick', game, rules: { ...rules, [rule]: value } })
}
</script>

<template>
  <div class="switches">
    <ChoiceGroup
      v-for="{ rule, chosen, choices } in switches"
      :key="rule"
      :name="ruleWords.rule(room.lineup.game, rule)"
      :line="ruleWords.meaning(room.lineup.game, rule, chosen)"
      :choices
      :chosen
      :label="(value) => ruleWords.choice(room.lineup.game, rule, value)"
      @choose="set(rule, $event)"
    />
  </div>
</template>

<style scoped>
.switches {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-3);
}
</style>
