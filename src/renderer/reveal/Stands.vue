<script setup lang="ts">
import { computed } from 'vue'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import { placesOn, type Duel } from './duel'
import type { Floor } from './floor'
import FlyingChip from './FlyingChip.vue'
import { revealSeats } from './seats'
import Stand from './Stand.vue'
import WingedStake from './WingedStake.vue'

/** Everyone at a reveal, and at its last beat, what the loser pays. */
const { game, duel, floor, held, progress } = defineProps<{
  game: GameMessage
  duel: Duel
  floor: Floor
  held: boolean
  progress: number
}>()

const seats = computed(() => revealSeats(game, { duel, floor, held }))
const paid = computed(() => progress >= REVEAL_BEATS.loss)
const payer = computed(() => seats.value.find((it) => it.role !== 'onlooker' && it.change !== 0))
</script>

<template>
  <ol :aria-label="$t('table.seats')">
    <Stand
      v-for="seat in seats.filter(({ readyAt }) => readyAt <= progress)"
      :key="seat.player"
      :game="game.game"
      :seat
      :started-with="duel.startedWith"
      :seen="seat.hand.filter(({ at }) => at <= progress).length"
      :decided="progress >= seat.reactsAt"
      :paid
    />
  </ol>
  <FlyingChip
    v-if="paid && game.payment"
    :payment="game.payment"
    :places="placesOn(floor, game.public, duel)"
  />
  <WingedStake v-if="paid && payer" :game="game.game" :seat="payer" :floor />
</template>
