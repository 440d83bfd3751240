<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { specOf } from '#shared/games/index'
import { presetOf, stakeOf } from '#shared/games/lineup'
import { uiGame } from '../../games/index'
import Icon from '../../Icon.vue'
import { useRuleWords } from '../../i18n/rule-words'
import { useWords } from '../../i18n/words'
import Detour from '../controls/Detour.vue'
import Tile from '../controls/Tile.vue'
import { useHost } from '../host'
import LengthLine from './LengthLine.vue'
import SavedRules from './SavedRules.vue'
import SwitchList from './SwitchList.vue'

const { t } = useI18n()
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
</script>

<template>
  <Detour
    :open="switching"
    :title="ruleWords.summary(room.lineup, room.venue ? 0 : room.players.length)"
    @back="switching = false"
  >
    <SavedRules>
      <h2 class="display heading">
        {{ t('host.rules.title', { game: words.game(room.lineup.game) }) }}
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
          <span class="stake">
            <component :is="uiGame(lineup.game).Stake" v-for="nth in stake" :key="nth" :nth />
          </span>
        </Tile>
      </div>
      <LengthLine />
      <template #beside>
        <button class="button primary" @click="switching = true">
          <Icon name="switches" />{{ t('host.rules.switches') }}
        </button>
      </template>
    </SavedRules>
    <template #detour><SwitchList /></template>
  </Detour>
</template>

<style scoped>
.stake {
  display: flex;
  flex-wrap: wrap;
  gap: 0.14em;
  justify-content: center;
  width: 3.3em;
  color: var(--coral);
}

.wide .stake {
  width: auto;
  font-size: 1.6em;
}
</style>
