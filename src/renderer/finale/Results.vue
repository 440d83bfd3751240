<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import Cup from '#ui/Cup.vue'
import { useStandings } from '#ui/host/tonight/standings'
import { tvGame } from '../games/index'
import MenuButton from '../parts/MenuButton.vue'
import Ranking from '../parts/Ranking.vue'
import { useNight } from '../stores/night'
import Awards from './Awards.vue'
import StakeChart from './StakeChart.vue'
import { placings } from '#ui/placings'
import Trophy from './Trophy.vue'
import WhatNext from './WhatNext.vue'

const { room, game } = defineProps<{ room: RoomMessage; game: GameMessage }>()

const night = useNight()
const standings = useStandings(() => room.summary)

const winner = computed(() => (game.winner ? night.player(game.winner) : undefined))
const whyNoWinner = computed(() => (game.story?.stopped ? 'play.ended' : 'finale.noWinner'))
const rows = computed(() =>
  placings(game).map(({ player, place }) => ({
    ...night.player(player),
    place,
    score: standings.rows.value.find((row) => row.player === player)?.score ?? '',
  })),
)
const scored = computed(() => rows.value.some(({ score }) => score))
</script>

<template>
  <section class="screen results">
    <div class="heading top-bar flex-row">
      <Cup v-if="winner" :look="winner.look" />
      <h1 class="display" :class="{ long: winner && winner.name.length > 12 }">
        {{ winner ? $t('game.wins', { name: winner.name }) : $t(whyNoWinner) }}
      </h1>
      <MenuButton />
    </div>
    <div class="story" :class="{ crowded: rows.length > 10 }">
      <div class="column">
        <Ranking
          class="panel"
          :title="$t('finale.places')"
          :measure="scored ? $t('finale.tonight', { measure: standings.measure.value }) : ''"
          :rows
        /><Trophy v-if="winner && rows.length <= 4" class="prize" :look="winner.look" />
      </div>
      <div v-if="game.story" class="column">
        <StakeChart
          class="panel"
          :chart="game.story.chart"
          :order="rows.map((row) => row.id)"
          :title="$t(tvGame(game.game).messages.chart)"
        />
        <Awards v-if="game.story.awards.length > 0" :game="game.game" :awards="game.story.awards" />
      </div>
    </div>
    <WhatNext :room :game />
  </section>
</template>

<style scoped>
.results {
  display: grid;
  grid-template: 100px minmax(0, 1fr) 84px / 100%;
  gap: 24px;
}

.heading {
  gap: 24px;
  font-size: 96px;
}

h1 {
  flex: 1;
  font-size: 68px;
  white-space: nowrap;
}

.long {
  font-size: 56px;
}

.heading .button {
  flex: none;
  font-size: 28px;
}

.story {
  display: grid;
  grid-template: 100% / 720px minmax(0, 1fr);
  gap: 24px;
}

.crowded {
  grid-template-columns: 940px minmax(0, 1fr);
}

.prize {
  flex: 1;
  font-size: 210px;
}

.column > :only-child {
  flex: 1;
  min-height: 0;
}

.column {
  display: flex;
  flex-direction: column;
  gap: 16px;
}
</style>
