<script setup lang="ts">
import { computed } from 'vue'
import { seatsOf } from '#shared/games/index'
import { stakeOf } from '#shared/games/lineup'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import { tvGame } from '../games/index'
import type { Ring } from './seat-layout'
import Seat from './Seat.vue'

const { game, ring, progress } = defineProps<{ game: GameMessage; ring: Ring; progress: number }>()

const sizes = computed(() =>
  Object.fromEntries(Object.entries(ring.size).map(([name, size]) => [`--${name}`, `${size}px`])),
)
const most = computed(() => stakeOf({ game: game.game, rules: game.public.rules }))
const settled = computed(() => progress >= REVEAL_BEATS.loss)

const seats = computed(() => {
  const tv = tvGame(game.game)
  const latestFirst = tv.remarks(game.public).reverse()
  return seatsOf(game).map(({ player, stake }, nth) => ({
    player,
    stake,
    place: { transform: `translate(${ring.places[nth]?.x}px, ${ring.places[nth]?.y}px)` },
    cup: tv.cup(game.public, player, game.active),
    remark: latestFirst.find(({ said }) => said.player === player),
    ...tv.seatReveal(game.public, player),
  }))
})

const isUp = (liftAt: number | null): boolean => liftAt !== null && progress >= liftAt
</script>

<template>
  <ol :style="sizes" :aria-label="$t('table.seats')">
    <li
      v-for="seat in seats"
      :key="seat.player"
      :style="seat.place"
      :aria-current="seat.player === game.active"
    >
      <Seat
        :game="game.game"
        :player="seat.player"
        :left="seat.stake"
        :most
        :change="settled ? seat.change : 0"
        :on-turn="
          seat.player === (game.phase === 'reveal' ? game.public.reveal?.caller : game.active)
        "
        :stand-in="game.standIns.includes(seat.player)"
        :cup="isUp(seat.liftAt) ? 'lifted' : seat.cup"
        :hand="isUp(seat.liftAt) ? seat.hand : null"
        :said="seat.remark?.said ?? null"
        :held="settled ? (seat.remark?.held ?? null) : null"
      />
    </li>
  </ol>
</template>

<style scoped>
li {
  position: absolute;
  top: calc(var(--height) / -2);
  left: calc(var(--width) / -2);
  width: var(--width);
  height: var(--height);
  transition: transform 0.6s ease-in-out;
  contain: layout size style;
  will-change: transform;
}
</style>
