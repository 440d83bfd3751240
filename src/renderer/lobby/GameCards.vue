<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import Die from '#ui/Die.vue'
import { uiGame } from '#ui/games/index'
import { useHost } from '#ui/host/host'
import { useWords } from '#ui/i18n/words'
import { useNight } from '../stores/night'

defineProps<{ room: RoomMessage }>()

const words = useWords()
const night = useNight()
const { run } = useHost()
</script>

<template>
  <div class="cards" role="group" :aria-label="$t('lobby.games')">
    <button
      v-for="{ game, rules } in room.lineups"
      :key="game"
      class="card panel"
      :aria-pressed="game === room.lineup.game"
      :disabled="!night.hosting"
      @click="run({ type: 'pick', game, rules })"
    >
      <span class="name display">{{ words.game(game) }}</span>
      <span class="badge" aria-hidden="true">
        <Die v-for="(face, nth) in uiGame(game).faces" :key="nth" :face />
      </span>
      <span class="tagline quiet">{{ words.tagline(game) }}</span>
    </button>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 22px;
}

.card {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 4px 14px;
  place-content: center;
  align-items: center;
  padding: 0 26px;
  border-width: 4px;
  text-align: left;
}

.card[aria-pressed='true'] {
  border-color: var(--brass);
  background: #392a17;
}

.name {
  font-size: 44px;
  white-space: nowrap;
}

.badge {
  display: flex;
  gap: 6px;
  font-size: 38px;
}

.badge > :nth-child(odd) {
  transform: rotate(-7deg);
}

.tagline {
  grid-column: 1 / 3;
  font-size: 30px;
  line-height: 1.1;
}
</style>
