<script setup lang="ts">
import { computedWithControl } from '@vueuse/core'
import { computed } from 'vue'
import { seatsOf } from '#shared/games/index'
import type { Seat } from '#shared/games/spec'
import type { Pace } from '#shared/pace'
import type { TournamentView } from '#shared/protocol/tournament'
import { expectedEnd } from '#shared/schedule/forecast'
import { useHub } from '../connection/hub'
import { useHubTime } from '../hub-time'
import { useTimeWords } from './words'

/** The estimate moves with every round, and would never sit still if it were shown as it moved. */
const REFRESH_MS = 15_000

const { tournament, pace } = defineProps<{ tournament: TournamentView; pace: Pace }>()

const time = useTimeWords()
const hub = useHub()
const now = useHubTime()

function seatsAt(table: number): readonly Seat[] | undefined {
  const game = hub.games.value.get(table)
  return game && seatsOf(game)
}

const end = computedWithControl(
  () =>
    `${Math.floor(now.value / REFRESH_MS)} ${tournament.until} ${tournament.heat} ${hub.games.value.size}`,
  () => expectedEnd({ tournament, pace, now: now.value, seatsAt }),
)
const overrun = computed(() => (end.value - (tournament.finishBy ?? Infinity)) / 1000)
</script>

<template>
  <p>
    <template v-if="tournament.finishBy">
      <strong v-if="overrun > 0" class="alert">
        {{ $t('venue.schedule.behind', { length: time.duration(overrun) }) }}
      </strong>
      <strong v-else class="on-time">{{ $t('venue.schedule.onTime') }}</strong>
      ·
    </template>
    {{ $t('venue.schedule.ends', { time: time.clock(end) }) }}
  </p>
</template>

<style scoped>
.on-time {
  color: var(--text-accent);
}
</style>
