<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import { lateComponent } from '#ui/download'
import { useRuleWords } from '#ui/i18n/rule-words'
import { useWords } from '#ui/i18n/words'
import { useHolder } from '../stores/holder'
import { useNotices } from '../stores/notices'
import { useSheets } from '../stores/sheets'

const AfterGame = lateComponent(() => import('#ui/host/AfterGame.vue'))

const { room } = useHub()
const words = useWords()
const ruleWords = useRuleWords()
const holder = useHolder()
const sheets = useSheets()
const { send } = useNotices()

const host = computed(() => room.value?.players.find((player) => player.host && player.online))

const lineups = computed(() => {
  const { lineup: picked, lineups: usual = [] } = room.value ?? {}
  return usual.map((lineup) => (lineup.game === picked?.game ? picked : lineup))
})
</script>

<template>
  <p v-if="!room?.desk" class="waiting quiet">
    {{ host ? $t('lobby.waiting-for', { name: host.name }) : $t('lobby.waiting') }}
  </p>
  <template v-else-if="room.players.length < 2">
    <p class="quiet">{{ $t('lobby.alone') }}</p>
    <button class="button" @click="send({ type: 'add-bot', level: 'regular' })">
      {{ $t('lobby.add-bot') }}
    </button>
  </template>
  <div v-else class="row">
    <button
      v-for="lineup in lineups"
      :key="lineup.game"
      class="button wide start"
      @click="send({ type: 'start', ...lineup })"
    >
      <span class="small">{{ $t('lobby.start') }}</span>
      {{ ' ' }}
      <span class="display">{{ words.game(lineup.game) }}</span>
      <span class="small">{{ ruleWords.summary(lineup) }}</span>
    </button>
  </div>
  <AfterGame
    v-if="room?.desk && holder.game"
    class="small"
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
