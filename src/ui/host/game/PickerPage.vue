<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import Icon from '../../Icon.vue'
import Die from '../../Die.vue'
import { uiGame } from '../../games/index'
import { useWords } from '../../i18n/words'
import Detour from '../controls/Detour.vue'
import Tile from '../controls/Tile.vue'
import { useHost } from '../host'
import LevelTiles from '../players/LevelTiles.vue'
import TonightPage from '../tonight/TonightPage.vue'
import AfterGameButtons from './AfterGameButtons.vue'
import LengthLine from './LengthLine.vue'
import RulesPage from './RulesPage.vue'

const TITLES = { rules: 'host.rules.open', bot: 'host.bot.add', tonight: 'host.tonight.name' }

const { t } = useI18n()
const words = useWords()
const { room, run, done } = useHost()

const detour = ref<keyof typeof TITLES | null>(null)
const alone = computed(() => room.value.players.length < 2)

async function start(): Promise<void> {
  if (await run({ type: 'start', ...room.value.lineup })) done()
}
</script>

<template>
  <Detour :open="detour !== null" :title="detour ? t(TITLES[detour]) : ''" @back="detour = null">
    <div class="tiles" role="group" :aria-label="t('host.pick')">
      <Tile
        v-for="{ game, rules } in room.lineups"
        :key="game"
        :label="words.game(game)"
        :line="words.tagline(game)"
        :aria-pressed="game === room.lineup.game"
        @press="run({ type: 'pick', game, rules })"
      >
        <span class="art"><Die v-for="(face, i) in uiGame(game).faces" :key="i" :face /></span>
      </Tile>
    </div>
    <LengthLine />
    <p v-if="alone" class="quiet">{{ t('host.alone') }}</p>
    <button v-else class="button primary start" @click="start">{{ t('host.start') }}</button>
    <div class="row">
      <button class="button" @click="detour = 'rules'">
        <Icon name="switches" />{{ t('host.rules.open') }}
      </button>
      <button class="button" @click="detour = 'bot'">
        <Icon name="plus" />{{ t('host.bot.short') }}
      </button>
    </div>
    <AfterGameButtons @summary="detour = 'tonight'" />
    <template #detour>
      <RulesPage v-if="detour === 'rules'" />
      <TonightPage v-else-if="detour === 'tonight'" />
      <LevelTiles v-else @added="detour = null" />
    </template>
  </Detour>
</template>

<style scoped>
.art {
  display: flex;
  gap: 0.12em;
  justify-content: center;
  width: 3.3em;
  font-size: 1.4em;
}

.die:nth-child(odd) {
  transform: rotate(-7deg);
}

.start {
  font-size: 1.3em;
}
</style>
