<script setup lang="ts">
import { computed } from 'vue'
import { stakeOf } from '#shared/games/lineup'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import { useNotices } from '../stores/notices'

const { room } = useHub()
const words = useWords()
const { send } = useNotices()

const host = computed(() => room.value?.players.find((player) => player.host && player.online))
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
      v-for="lineup in room.lineups"
      :key="lineup.game"
      class="button wide start"
      @click="send({ type: 'start', ...lineup })"
    >
      <span class="small">{{ $t('lobby.start') }}</span>
      {{ ' ' }}
      <span class="display">{{ words.game(lineup.game) }}</span>
      <span class="small">{{ words.stake(lineup.game, stakeOf(lineup)) }}</span>
    </button>
  </div>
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
