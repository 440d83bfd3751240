<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '#shared/protocol/tournament'
import { minutesAndSeconds, useHubTime } from '../hub-time'

/** Until check-in closes or the break ends. */
const { tournament } = defineProps<{ tournament: TournamentView; paused: boolean }>()

const now = useHubTime()

const left = computed(() =>
  minutesAndSeconds(Math.floor(((tournament.until ?? 0) - now.value) / 1000)),
)
</script>

<template>
  <p v-if="paused" class="countdown">
    <span class="figure display">{{ $t('play.paused') }}</span>
  </p>
  <p v-else-if="tournament.until" class="countdown" role="timer">
    <span class="quiet">{{ $t(`venue.countdown.${tournament.stage}`) }}</span>
    <span class="figure display">{{ left }}</span>
  </p>
</template>

<style scoped>
.countdown {
  display: grid;
  flex: none;
  justify-items: center;
  white-space: nowrap;
}

.figure {
  color: var(--text-accent);
  font-size: var(--text-title);
  font-variant-numeric: tabular-nums;
}
</style>
