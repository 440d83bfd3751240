<script setup lang="ts">
import { computed, ref } from 'vue'
import { GAME_IDS, specOf, type GameId } from '#shared/games/index'
import { stakeOf, withStake } from '#shared/games/lineup'
import { LIMITS } from '#shared/limits'
import { closingTime } from '#shared/schedule/closing'
import type { KnockoutSetup } from '#shared/schedule/plan'
import { stakeChoices } from '#shared/schedule/proposal'
import RulesPage from '#ui/host/game/RulesPage.vue'
import { useHost } from '#ui/host/host'
import { useHubTime } from '#ui/hub-time'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import ChoiceGroup from '#ui/kit/ChoiceGroup.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import Stepper from '#ui/kit/Stepper.vue'
import { stored } from '#ui/stored'
import ClosingTime from './ClosingTime.vue'
import Estimate from './Estimate.vue'

const words = useWords()
const ruleWords = useRuleWords()
const now = useHubTime()
const { room, run } = useHost()

// A venue's tables and closing time are much the same every week.
const tableSize = stored(() => localStorage, 'table-size', 6)
const clock = stored(() => localStorage, 'finish-by', '')
const editingRules = ref(false)

const lineup = computed(() => room.value.lineup)
const finishBy = computed(() => closingTime(clock.value, now.value))

function pick(game: GameId): void {
  void run({ type: 'pick', game, ...room.value.lineups.find((each) => each.game === game) })
}

function adopt(setup: KnockoutSetup): void {
  tableSize.value = setup.tableSize
  void run({ type: 'pick', ...setup.lineup })
}

function start(): void {
  const choices = { ...lineup.value, tableSize: tableSize.value, finishBy: finishBy.value }
  void run({ type: 'tournament', ...choices })
}
</script>

<template>
  <Drilldown :open="editingRules" :title="$t('game.house-rules')" @back="editingRules = false">
    <div class="tiles">
      <Card class="stack">
        <ChoiceGroup
          :name="$t('host.tab.game')"
          :line="ruleWords.summary(lineup)"
          :choices="GAME_IDS"
          :chosen="lineup.game"
          :label="words.game"
          @choose="pick"
        />
        <ChoiceGroup
          :name="ruleWords.rule(lineup.game, specOf(lineup.game).stake)"
          :choices="stakeChoices(lineup)"
          :chosen="stakeOf(lineup)"
          :label="String"
          @choose="run({ type: 'pick', ...withStake(lineup, $event) })"
        />
        <Button @click="editingRules = true">{{ $t('game.house-rules') }}</Button>
        <Stepper
          v-model="tableSize"
          :name="$t('desk.setUp.size')"
          :least="2"
          :most="LIMITS.table"
        />
        <ClosingTime v-model="clock" :finish-by />
      </Card>
      <Estimate :setup="{ lineup, tableSize }" :finish-by :now @adopt="adopt">
        <Button kind="primary" class="start" :disabled="room.players.length < 2" @click="start">
          {{ $t('desk.setUp.start') }}
        </Button>
      </Estimate>
    </div>
    <template #subpage
      ><Card class="stack"><RulesPage /></Card
    ></template>
  </Drilldown>
</template>

<style scoped>
.start {
  margin-top: auto;
  padding: var(--gap-large);
  font-size: var(--text-heading);
}
</style>
