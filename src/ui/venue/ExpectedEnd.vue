<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { seatsOf } from '#shared/games/index'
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

const end = ref(0)
watch(
  [
    () => Math.floor(now.value / REFRESH_MS),
    () => tournament.until,
    () => tournament.heat,
    () => hub.games.value.size,
  ],
  () => {
    end.value = expectedEnd({
      tournament,
      pace,
      now: now.value,
      seatsAt(table) {
        const game = hub.games.value.get(table)
        return game && seatsOf(game)
      },
    })
  },
  { immediate: true },
)

const overrun = computed(() => (end.value - (tournament.finishBy ?? Infinity)) / 1000)
</script>

<template>
  <p>
    <template v-if="tournament.finishBy">
      <strong v-if="overrun > 0" class="late">
        {{ $t('venue.schedule.behind', { length: time.duration(overrun) }) }}
      </strong>
      <strong v-else class="on-time">{{ $t('venue.schedule.onTime') }}</strong>
      ·
    </template>
    {{ $t('venue.schedule.ends', { time: time.clock(end) }) }}
  </p>
</template>

<style scoped>
.late {
  color: var(--text-alert);
}

.on-time {
  color: var(--green-text, var(--text));
}
</style>
