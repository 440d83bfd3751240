<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import { minutesAndSeconds, useSecondsUntil } from '../hub-time'
import { useRoundsWords } from './words'

/** How long is left, or why there is no telling. */
const { event, rounds } = defineProps<{ event: TimedEvent; rounds: RoundsView }>()

const roundsWords = useRoundsWords()
const countdown = computed(() => roundsWords.countdown(event, rounds))
const left = useSecondsUntil(() => countdown.value?.until ?? null)

/** The doors can open hours ahead. */
function figure(seconds: number): string {
  const [hours, rest] = [Math.floor(seconds / 3600), minutesAndSeconds(seconds % 3600)]
  return hours > 0 ? `${hours}:${rest.padStart(5, '0')}` : rest
}
</script>

<template>
  <p v-if="countdown && left !== null" class="rounds-clock" role="timer">
    <span class="label">{{ countdown.label }}</span>
    {{ ' ' }}
    <span class="figure display">{{ figure(left) }}</span>
  </p>
  <p v-else-if="event.stage !== 'over'" class="rounds-clock" role="status">
    <span class="state display">
      {{ countdown ? $t('play.paused') : rounds.held ? $t('pub.held') : $t('play.lastHand') }}
    </span>
  </p>
</template>

<style scoped>
.figure,
.state {
  color: var(--text-accent);
  font-variant-numeric: tabular-nums;
}
</style>
