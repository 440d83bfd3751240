<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import { phoneGame } from '../games/index'
import { usePhoneHolder } from '../stores/phone-holder'
import HandOver from './HandOver.vue'
import PausedOrStandIn from './PausedOrStandIn.vue'
import Jury from './Jury.vue'
import Reveal from './Reveal.vue'
import TurnHeader from './TurnHeader.vue'
import { useSentences } from './sentences'

const holder = usePhoneHolder()
const game = computed(() => holder.game)
const player = computed(() => holder.player?.id)

const sentences = useSentences()
const lastReveal = shallowRef<GameMessage>()
watch(game, (now) => now?.phase === 'reveal' && (lastReveal.value = now), { immediate: true })
const recap = computed(() => {
  const [last, now] = [lastReveal.value, game.value]
  if (!last || last.table !== now?.table) return null
  return last.public.round + 1 === now.public.round ? sentences.verdict(last) : null
})
</script>

<template>
  <Reveal v-if="game?.phase === 'reveal'" :key="game.turn" :game />
  <div v-else-if="game" class="screen">
    <TurnHeader class="top" :game :recap />
    <PausedOrStandIn v-if="game.paused || (player && game.standIns.includes(player))" :game />
    <HandOver v-else-if="!player" :game />
    <component
      :is="phoneGame(game.game).Play"
      v-else-if="isIn(seatsOf(game), player)"
      :key="`${player} ${game.table} ${game.public.round}`"
      :game
      :player
    />
    <Jury v-else :game :player />
  </div>
</template>
