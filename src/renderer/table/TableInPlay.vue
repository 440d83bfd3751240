<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { tvGame } from '../games/index'
import { floorPlan } from './floor-plan'
import SeatRing from './SeatRing.vue'
import TableHeader from './TableHeader.vue'
import TableRoom from './TableRoom.vue'
import TableTalk from './TableTalk.vue'

/** A table between reveals. The slot goes before its heading. */
const { game } = defineProps<{ game: GameMessage; label?: string }>()

const players = computed(() => game.public.seats.length)
const ladder = computed(() => tvGame(game.game).Ladder !== undefined)
const plan = computed(() => floorPlan(players.value, ladder.value))
</script>

<template>
  <div class="screen">
    <TableRoom :plan :turn="game.active" />
    <TableHeader :game :label :roomy="plan.density === 'roomy'"><slot /></TableHeader>
    <SeatRing :game :plan />
    <TableTalk :game :plan />
  </div>
</template>
