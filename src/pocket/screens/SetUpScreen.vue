<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '#shared/limits'
import { useHub } from '#ui/connection/hub'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import { useOwnPlayers } from '../../phone/stores/own-players'
import { usePhoneSender } from '../../phone/stores/sender'
import { useSheets } from '../../phone/stores/sheets'
import NameEntry from '../parts/NameEntry.vue'
import SeatedPlayers from '../parts/SeatedPlayers.vue'
import { useTable } from '../stores/table'

const { room } = useHub()
const words = useWords()
const ruleWords = useRuleWords()
const own = useOwnPlayers()
const sheets = useSheets()
const table = useTable()
const { run } = usePhoneSender()

const count = computed(() => room.value?.players.length ?? 0)
const ready = computed(() => count.value >= 2 && own.players.length > 0)
</script>

<template>
  <div v-if="room" class="screen spread">
    <h1 class="top display heading cut">{{ $t('pocket.who') }}</h1>
    <div class="middle">
      <p v-if="count >= LIMITS.table" class="caption" role="status">
        {{ words.refusal('table-full') }}
      </p>
      <NameEntry v-else />
      <SeatedPlayers :players="room.players" />
      <Button
        v-if="count < LIMITS.table"
        small
        icon="robot"
        @click="sheets.open({ name: 'add-bot' })"
      >
        {{ $t('play.addBot') }}
      </Button>
    </div>
    <div class="controls">
      <div class="row">
        <Button
          v-for="lineup in room.lineups"
          :key="lineup.game"
          :aria-pressed="lineup.game === room.lineup.game"
          @click="run({ type: 'pick', ...lineup })"
        >
          {{ words.game(lineup.game) }}
        </Button>
      </div>
      <Button small icon="switches" @click="sheets.open({ name: 'house-rules' })">
        <span class="visually-hidden">{{ $t('game.house-rules') }}:</span>
        {{ ruleWords.summary(room.lineup, count) }}
      </Button>
      <Button kind="primary" class="main" :disabled="!ready" @click="table.start">
        {{ ready ? $t('lobby.start') : $t('pocket.too-few') }}
      </Button>
    </div>
  </div>
</template>

<style scoped>
.screen > .middle {
  align-items: stretch;
  padding: var(--space-1) var(--space-1) var(--space-2);
}

.screen > .middle > * {
  flex: none;
}

.screen > .middle > :first-child {
  margin-top: 0;
}
</style>
