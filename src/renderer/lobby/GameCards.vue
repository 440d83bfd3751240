<script setup lang="ts">
import type { Lineup } from '#shared/games/index'
import type { RoomMessage } from '#shared/protocol/room'
import Die from '#ui/Die.vue'
import { uiGame } from '#ui/games/index'
import { useHost } from '#ui/host/host'
import { useWords } from '#ui/i18n/words'
import Rays from '#ui/props/Rays.vue'
import FittedText from '../parts/FittedText.vue'
import { useNight } from '../stores/night'
import { useChoice } from './choice'
import PartyCard from './PartyCard.vue'

const { room } = defineProps<{ room: RoomMessage }>()

const words = useWords()
const night = useNight()
const choice = useChoice()
const { run } = useHost()

const isChosen = ({ game }: Lineup): boolean => !choice.party && game === room.lineup.game

function pick(lineup: Lineup): void {
  choice.party = false
  void run({ type: 'pick', ...lineup })
}
</script>

<template>
  <div class="cards" role="group" :aria-label="$t('lobby.games')">
    <PartyCard class="card" />
    <button
      v-for="lineup in room.lineups"
      :key="lineup.game"
      class="card cutout"
      :class="{ chosen: isChosen(lineup) }"
      :aria-pressed="isChosen(lineup)"
      :disabled="!night.hosting"
      @click="pick(lineup)"
    >
      <span class="band single">
        <Rays class="light" :count="10" />
        <FittedText class="name display cut">{{ words.game(lineup.game) }}</FittedText>
        <span class="faces" aria-hidden="true" data-layout="ignore">
          <Die v-for="face in uiGame(lineup.game).faces.slice(0, 2)" :key="face" :face />
        </span>
      </span>
      <span class="tagline">{{ words.tagline(lineup.game) }}</span>
    </button>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-4);
}

.card {
  display: grid;
  grid-template: 72px minmax(0, 1fr) / 100%;
  align-items: stretch;
  overflow: hidden;
  outline-color: var(--ivory);
  transition: transform 0.28s var(--pop);
}

.chosen {
  background: var(--brass);
  transform: translateY(-6px) rotate(-1.5deg);
}

.card :deep(.band) {
  position: relative;
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding: 0 var(--space-3) 0 var(--space-4);
  overflow: hidden;
  border-bottom: var(--stroke) solid var(--ink);
  color: var(--ivory);
}

.card :deep(.light) {
  opacity: 0.14;
}

.card :deep(.name) {
  position: relative;
  flex: 1;
  font-size: var(--tv-3);
}

.single {
  background: var(--felt);
}

.card:nth-child(odd) .single {
  background: var(--red);
}

.faces {
  display: flex;
  font-size: var(--tv-3);
}

.faces > * {
  transform: rotate(10deg);
}

.faces > :first-child {
  transform: rotate(-12deg);
}

.tagline {
  align-self: center;
  padding: 0 var(--space-3);
  line-height: 1.05;
}
</style>
