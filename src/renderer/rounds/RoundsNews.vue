<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import { useHubTime } from '#ui/hub-time'
import { signed, useRoundsWords } from '#ui/rounds/words'
import { useTimeWords } from '#ui/venue/words'

const TURN_MS = 8000

/** One line at a time on the counter: when it ends, the prizes, and the latest correction. */
const { event, rounds } = defineProps<{ event: TimedEvent; rounds: RoundsView }>()

const { t } = useI18n()
const time = useTimeWords()
const roundsWords = useRoundsWords()
const now = useHubTime()

const lines = computed(() => [
  ...rounds.corrections
    .slice(-1)
    .map((it) => t('pub.correction', { ...it, points: signed(it.points) })),
  ...(event.endsAt ? [t('venue.schedule.ends', { time: time.clock(event.endsAt) })] : []),
  ...roundsWords.prizes(rounds.terms).map(({ label, text }) => `${label} · ${text}`),
])
</script>

<template>
  <p class="one-line">{{ lines[Math.floor(now / TURN_MS) % lines.length] }}</p>
</template>
