<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { useTimeLeft } from '#ui/table-clock'
import { chanceOfLatest } from '../games/index'
import type { FloorPlan } from './floor-plan'
import type { TableFacts } from './moods'
import Seat from './Seat.vue'
import { seatsAt } from './seats'
import TurnTimer from './TurnTimer.vue'

const HURRY_SECONDS = 5
/** A bid or claim that is less likely than this draws gasps. */
const LONG_SHOT = 0.25

const { game, plan } = defineProps<{ game: GameMessage; plan: FloorPlan }>()

const timeLeft = useTimeLeft(() => (game.phase === 'play' ? game : null))
const seconds = computed(() => (timeLeft.value === null ? null : Math.ceil(timeLeft.value / 1000)))
const hurried = computed(() => seconds.value !== null && seconds.value <= HURRY_SECONDS)

const seats = computed(() => seatsAt(game, plan))
const table = computed((): TableFacts => ({
  said: uiGame(game.game).history(game.public).length,
  longShot: chanceOfLatest(game) < LONG_SHOT,
  hurried: hurried.value,
}))
</script>

<template>
  <ol :aria-label="$t('table.seats')">
    <Seat v-for="seat in seats" :key="seat.player" :game="game.game" :seat :table :plan>
      <TurnTimer
        v-if="seconds !== null && game.clock"
        :seconds
        :total="game.clock.total"
        :hurried
      />
    </Seat>
  </ol>
</template>
