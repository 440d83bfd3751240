<script setup lang="ts">
import { computed } from 'vue'
import { specOf } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { tvGame } from '../games/index'
import Zone from '../stage/Zone.vue'
import SeatRing from '../table/SeatRing.vue'
import StandingBid from '../table/StandingBid.vue'
import { hasOneRow, ringPlan } from './ring-plan'

/** Two rows of cups leave no room for hints. Only the ring that is `lit` is read aloud. */
const { game } = defineProps<{ game: GameMessage; lit: boolean }>()

const players = computed(() => game.public.seats.length)
const plan = computed(() => ringPlan(players.value))
const tv = computed(() => tvGame(game.game))
const standing = computed(() => specOf(game.game).standing(game.public))
</script>

<template>
  <SeatRing :game="hasOneRow(players) ? game : { ...game, records: null }" :plan />
  <Zone v-if="!game.paused" :box="plan.speech" data-clearing>
    <StandingBid
      v-if="standing"
      :key="uiGame(game.game).history(game.public).length"
      :game
      :said="standing"
      :width="plan.speech.width"
      :unspoken="!lit"
    />
    <p v-else class="opening display cut">{{ $t(tv.talk.opening(game.public, false).headline) }}</p>
  </Zone>
  <Zone :box="plan.aside"><component :is="tv.Tally" v-if="tv.Tally" :view="game.public" /></Zone>
</template>

<style scoped>
.opening {
  font-size: var(--tv-3);
}
</style>
