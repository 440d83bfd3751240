<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { tvGame } from '../games/index'
import PartyHeader from '../party/PartyHeader.vue'
import { useNight } from '../stores/night'
import { floorPlan } from './floor-plan'
import SeatRing from './SeatRing.vue'
import TableHeader from './TableHeader.vue'
import TableRoom from './TableRoom.vue'
import TableTalk from './TableTalk.vue'

/** A table between reveals. The slot goes before its heading. */
const { game } = defineProps<{ game: GameMessage; label?: string }>()

const night = useNight()

const event = computed(() => night.room?.event)
const players = computed(() => game.public.seats.length)
const ladder = computed(() => tvGame(game.game).Ladder !== undefined)
const plan = computed(() => floorPlan(players.value, ladder.value))
</script>

<template>
  <div class="screen">
    <TableRoom :plan :turn="game.active" :unlit="Boolean(event)" />
    <PartyHeader v-if="event" :event :games="[game]" :roomy="plan.density === 'roomy'" />
    <TableHeader v-else :game :label :roomy="plan.density === 'roomy'"><slot /></TableHeader>
    <SeatRing :game :plan />
    <TableTalk :game :plan />
  </div>
</template>
