<script setup lang="ts">
import { computed, ref } from 'vue'
import { specOf } from '#shared/games/index'
import { presetOf, stakeOf } from '#shared/games/lineup'
import { uiGame } from '../../games/index'
import { useRuleWords, type SwitchValue } from '../../i18n/rule-words'
import { useWords } from '../../i18n/words'
import Button from '../../kit/Button.vue'
import ChoiceGroup from '../../kit/ChoiceGroup.vue'
import Drilldown from '../../kit/Drilldown.vue'
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'
import LineupSummary from './LineupSummary.vue'
import SavedRules from './SavedRules.vue'

const words = useWords()
const ruleWords = useRuleWords()
const { room, run } = useHost()

const switching = ref(false)

const presets = computed(() => {
  const { game, rules: current } = room.value.lineup
  return Object.entries(specOf(game).presets).map(([name, rules]) => ({
    name,
    stake: stakeOf({ game, rules }),
    line: [words.stake(game, stakeOf({ game, rules })), ...ruleWords.tags({ game, rules })].join(
      ' · ',
    ),
    // A preset leaves the direction alone, as it belongs to the table more than to the game.
    lineup: { game, rules: { ...rules, direction: current.direction } },
  }))
})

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
  <Drilldown
    :open="switching"
    :title="ruleWords.summary(room.lineup, room.venue ? 0 : room.players.length)"
    @back="switching = false"
  >
    <SavedRules>
      <h2 class="display heading">
        {{ $t('set-up.rules.title', { game: words.game(room.lineup.game) }) }}
      </h2>
      <div class="tiles">
        <Tile
          v-for="{ name, stake, line, lineup } in presets"
          :key="name"
          :label="ruleWords.preset(lineup.game, name)"
          :line
          :aria-pressed="presetOf(room.lineup) === name"
          @press="run({ type: 'pick', ...lineup })"
        >
          <component
            :is="uiGame(lineup.game).Stake"
            v-for="nth in stake"
            :key="nth"
            :nth
            class="stake"
          />
        </Tile>
      </div>
      <LineupSummary />
      <template #beside>
        <Button icon="switches" kind="primary" @click="switching = true">
          {{ $t('set-up.rules.switches') }}
        </Button>
      </template>
    </SavedRules>
    <template #subpage>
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
  </Drilldown>
</template>

<style scoped>
.stake {
  color: var(--coral);
}

.switches {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-3);
}
</style>
