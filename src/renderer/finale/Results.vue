<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import { placings } from '#ui/placings'
import { useNight } from '../stores/night'
import AwardCard from './AwardCard.vue'
import Headline from './Headline.vue'
import Podium from './Podium.vue'
import RunnersUp from './RunnersUp.vue'
import Theatre from './Theatre.vue'
import WhatNext from './WhatNext.vue'

/** The podium, with the awards and the other places round it. */
const { game } = defineProps<{ room: RoomMessage; game: GameMessage }>()

const { t } = useI18n()
const night = useNight()

const everyone = computed(() => placings(game))
const placed = computed(() =>
  everyone.value.flatMap(({ player, place }) => (place === null ? [] : [{ player, place }])),
)
const headline = computed(() => {
  if (game.winner) return t('game.wins', { name: night.player(game.winner).name })
  return game.story?.stopped ? t('play.ended') : t('finale.noWinner')
})
</script>

<template>
  <Theatre class="results" :festive="game.winner !== null">
    <Headline class="title" :text="headline" />
    <Podium v-if="placed.length > 0" class="middle" :places="placed" />
    <div v-else class="middle huddle" :class="{ few: everyone.length <= 8 }">
      <Cup v-for="{ player } in everyone" :key="player" :player="night.player(player)" />
    </div>
    <div class="wings">
      <AwardCard
        v-for="(award, nth) in game.story?.awards"
        :key="award.kind"
        class="pop"
        :game="game.game"
        :award
        :flip="nth % 2 === 1"
        :style="{ animationDelay: `${1.4 + nth * 0.5}s` }"
      />
      <RunnersUp class="rest" :table="game.table" :places="placed.slice(3)" />
    </div>
    <WhatNext class="foot" :room :game />
  </Theatre>
</template>

<style scoped>
.results {
  display: grid;
  grid-template: 130px minmax(0, 1fr) 76px / 100%;
  gap: var(--space-4);
}

.middle,
.wings {
  grid-area: 2 / 1;
}

.huddle {
  display: flex;
  flex-wrap: wrap;
  place-content: flex-end center;
  justify-self: center;
  width: 740px;
  font-size: var(--tv-5);
}

.few {
  --size: 170px;
  font-size: var(--size);
}

.wings {
  display: grid;
  grid-template: 1fr 1fr / 450px 450px;
  align-items: end;
  justify-content: space-between;
  padding: 0 var(--space-2) var(--space-4);
}

.wings > * {
  transform: rotate(-1.5deg);
}

.wings > :nth-child(2),
.wings > :nth-child(3) {
  transform: rotate(1.5deg);
}

.wings > .rest {
  grid-area: 2 / 2;
  transform: none;
}
</style>
