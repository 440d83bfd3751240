<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import Die from '#ui/Die.vue'
import { uiGame } from '#ui/games/index'
import { useHost } from '#ui/host/host'
import { useWords } from '#ui/i18n/words'
import Rays from '#ui/props/Rays.vue'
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
      class="card cutout"
      :aria-pressed="game === room.lineup.game"
      :disabled="!night.hosting"
      @click="run({ type: 'pick', game, rules })"
    >
      <span class="picture" aria-hidden="true" data-layout="ignore">
        <Rays class="light" :count="10" />
        <Die v-for="(face, nth) in uiGame(game).faces" :key="nth" class="face" :face />
      </span>
      <span class="words">
        <span class="name display">{{ words.game(game) }}</span>
        <span>{{ words.tagline(game) }}</span>
      </span>
    </button>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--space-5);
}

.card {
  display: grid;
  grid-template: 100% / 190px minmax(0, 1fr);
  align-items: stretch;
  overflow: hidden;
  outline-color: var(--ivory);
  text-align: left;
  transition: transform 0.28s var(--pop);
}

.card[aria-pressed='true'] {
  background: var(--brass);
  transform: translateY(-6px) rotate(-1.5deg);
}

.picture {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  border-right: var(--stroke) solid var(--ink);
  background: var(--felt);
  font-size: calc(var(--tv-4) * 1.1);
}

.card:nth-child(even) .picture {
  background: var(--red);
  font-size: var(--tv-5);
}

.light {
  opacity: 0.14;
  color: var(--white);
}

.face {
  transform: rotate(-12deg);
}

.face:nth-child(odd) {
  transform: rotate(10deg);
}

.words {
  display: grid;
  gap: var(--space-1);
  align-content: center;
  padding: 0 var(--space-2) 0 var(--space-4);
  line-height: 1.1;
}

.name {
  font-size: var(--tv-3);
  white-space: nowrap;
}
</style>
