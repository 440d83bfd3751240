<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Command } from '#shared/protocol/commands'
import Die from '../../Die.vue'
import { uiGame } from '../../games/index'
import { useWords } from '../../i18n/words'
import Button from '../../kit/Button.vue'
import Drilldown from '../../kit/Drilldown.vue'
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'
import AddBotPage from '../players/AddBotPage.vue'
import TonightPage from '../tonight/TonightPage.vue'
import AfterGameButtons from './AfterGameButtons.vue'
import LineupSummary from './LineupSummary.vue'
import PartyButtons from './PartyButtons.vue'
import RulesPage from './RulesPage.vue'

const TITLES = { rules: 'game.house-rules', bot: 'play.addBot', tonight: 'host.tonight.name' }

const words = useWords()
const { room, run, done } = useHost()

const subpage = ref<keyof typeof TITLES | null>(null)
const alone = computed(() => room.value.players.length < 2)

async function start(command: Command): Promise<void> {
  if (await run(command)) done()
}
</script>

<template>
  <Drilldown
    :open="subpage !== null"
    :title="subpage ? $t(TITLES[subpage]) : ''"
    @back="subpage = null"
  >
    <PartyButtons v-if="!alone && !room.venue" @start="start({ type: 'party', minutes: $event })" />
    <div class="tiles" role="group" :aria-label="$t('host.pick')">
      <Tile
        v-for="{ game, rules } in room.lineups"
        :key="game"
        :label="words.game(game)"
        :line="words.tagline(game)"
        :aria-pressed="game === room.lineup.game"
        @press="run({ type: 'pick', game, rules })"
      >
        <Die v-for="(face, i) in uiGame(game).faces" :key="i" :face />
      </Tile>
    </div>
    <LineupSummary />
    <p v-if="alone" class="caption">{{ $t('host.alone') }}</p>
    <Button v-else kind="primary" @click="start({ type: 'start', ...room.lineup })">{{
      $t('host.start')
    }}</Button>
    <div class="row">
      <Button icon="switches" @click="subpage = 'rules'">{{ $t('game.house-rules') }}</Button>
      <Button icon="plus" @click="subpage = 'bot'">{{ $t('host.bot') }}</Button>
    </div>
    <AfterGameButtons @summary="subpage = 'tonight'" />
    <template #subpage>
      <RulesPage v-if="subpage === 'rules'" />
      <TonightPage v-else-if="subpage === 'tonight'" />
      <AddBotPage v-else @added="subpage = null" />
    </template>
  </Drilldown>
</template>
