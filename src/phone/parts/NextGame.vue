<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'
import { useSheets } from '../stores/sheets'
import { HostControls } from '../lazy-parts'

const { room } = useHub()
const words = useWords()
const ruleWords = useRuleWords()
const holder = usePhoneHolder()
const sheets = useSheets()
const { run } = usePhoneSender()

const host = computed(() => room.value?.players.find((player) => player.host && player.online))
</script>

<template>
  <p v-if="!room?.desk" class="waiting quiet">
    {{ host ? $t('lobby.waiting-for', { name: host.name }) : $t('lobby.waiting') }}
  </p>
  <template v-else-if="room.players.length < 2">
    <p class="quiet">{{ $t('lobby.alone') }}</p>
    <button class="button" @click="run({ type: 'add-bot', level: 'regular' })">
      {{ $t('play.addBot') }}
    </button>
  </template>
  <div v-else class="row">
    <button
      v-for="lineup in room.lineups"
      :key="lineup.game"
      class="button wide start"
      @click="run({ type: 'start', ...lineup })"
    >
      <span class="small">{{ $t('lobby.start') }}</span>
      {{ ' ' }}
      <span class="display">{{ words.game(lineup.game) }}</span>
      <span class="small">{{ ruleWords.summary(lineup) }}</span>
    </button>
  </div>
  <HostControls
    v-if="room?.desk && holder.game"
    part="after-game"
    @summary="sheets.open({ name: 'tonight' })"
  />
</template>

<style scoped>
.waiting {
  padding: 0.5em 0;
}

.start {
  flex-direction: column;
  gap: 0;
  min-height: 3.8em;
  padding: 0.3em;
  border-color: var(--brass);
  background: var(--felt-dark);
}

.display {
  color: var(--brass);
  font-size: 1.15em;
}
</style>
