<script setup lang="ts">
import { computed } from 'vue'
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import { phoneGame } from '../games/index'
import { HandOver, Jury } from '../lazy-parts'
import { usePhoneHolder } from '../stores/phone-holder'
import PausedOrStandIn from './PausedOrStandIn.vue'
import { useLastReveal } from './recap'
import Reveal from './Reveal.vue'
import './table.css'

const holder = usePhoneHolder()
const game = computed(() => holder.game)
const player = computed(() => holder.player?.id)
/** A stand-in has their seat, or at a party, being away has cost them one. */
const covered = computed(() => {
  if (!game.value || !holder.player) return false
  return (
    game.value.standIns.includes(holder.player.id) ||
    Boolean(game.value.public.chips && holder.player.standIn)
  )
})

// It has to see a reveal go by, before anything asks for it.
useLastReveal()
</script>

<template>
  <Reveal v-if="game?.phase === 'reveal'" :key="game.turn" :game />
  <template v-else-if="game">
    <PausedOrStandIn v-if="game.paused || covered" :game />
    <HandOver v-else-if="!player" :game @take="holder.take" />
    <component
      :is="phoneGame(game.game).Play"
      v-else-if="isIn(seatsOf(game), player)"
      :key="`${player} ${game.table} ${game.public.round}`"
      :game
      :player
    />
    <Jury v-else :game :player />
  </template>
</template>
