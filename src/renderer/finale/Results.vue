<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import { placings } from '#ui/placings'
import { useNight } from '../stores/night'
import AwardCard from './AwardCard.vue'
import Ceremony from './Ceremony.vue'
import RunnersUp from './RunnersUp.vue'
import WhatNext from './WhatNext.vue'

/** The podium, with the awards and the other places round it. */
const { game } = defineProps<{ room: RoomMessage; game: GameMessage }>()

const { t } = useI18n()
const night = useNight()

const everyone = computed(() => placings(game))
const placed = computed(() =>
  everyone.value.flatMap(({ player, place }) => (place === null ? [] : [{ player, place }])),
)
const awards = computed(() => game.story?.awards.map((award) => ({ ...award, game: game.game })))
const headline = computed(() => {
  if (game.winner) return t('game.wins', { name: night.player(game.winner).name })
  return game.story?.stopped ? t('play.ended') : t('finale.noWinner')
})
</script>

<template>
  <Ceremony :headline :places="placed" :everyone="everyone.map(({ player }) => player)">
    <AwardCard v-for="(award, nth) in awards" :key="award.kind" :award :nth in-one-game />
    <RunnersUp class="rest" :table="game.table" :places="placed.slice(3)" />
    <template #foot><WhatNext class="foot" :room :game /></template>
  </Ceremony>
</template>

<style scoped>
.rest {
  grid-area: 2 / 2;
}
</style>
