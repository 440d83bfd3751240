<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import { gamesInPlay } from '#ui/connection/views'
import { useHost } from '#ui/host/host'
import { useHubTime } from '#ui/hub-time'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import RoundsClock from '#ui/rounds/RoundsClock.vue'
import { useRoundsWords } from '#ui/rounds/words'
import { useTimeWords } from '#ui/venue/words'
import { troublesOn } from './attention'
import Attention from './Attention.vue'
import Changes from './Changes.vue'
import Corrections from './Corrections.vue'
import Tables from './Tables.vue'
import Timetable, { type Step } from './Timetable.vue'

const { event, rounds } = defineProps<{ event: TimedEvent; rounds: RoundsView }>()
defineEmits<{ list: [table: number] }>()

const time = useTimeWords()
const roundsWords = useRoundsWords()
const now = useHubTime()
const { hub, room, run } = useHost()

const games = computed(() => gamesInPlay(hub.games.value))
const troubles = computed(() =>
  troublesOn({ room: room.value, event, rounds, games: games.value, now: now.value }),
)
const playing = computed(() => event.stage === 'play' || event.stage === 'final')
const steps = computed((): Step[] => [
  ...Array.from({ length: rounds.scored }, (_, nth): Step => ({
    kind: 'round',
    round: nth + 1,
    state: 'done',
  })),
  ...(playing.value
    ? [{ kind: event.final ? 'final' : 'round', round: event.game, state: 'now' } as const]
    : []),
  ...rounds.ahead.map((slot): Step => {
    if (slot.kind !== 'break' || playing.value || slot.round > event.game) return slot
    return { ...slot, state: event.stage === 'break' ? 'now' : 'done' }
  }),
])
</script>

<template>
  <Card class="stack">
    <div class="row now">
      <h2 class="display heading">
        {{ rounds.doors ? $t('night.doors') : roundsWords.chapter(event) }}
      </h2>
      <RoundsClock :event :rounds />
      <p class="caption">
        <template v-if="event.endsAt">{{
          $t('venue.schedule.ends', { time: time.clock(event.endsAt) })
        }}</template>
      </p>
      <Button
        v-if="!playing && !rounds.held"
        :key="`${rounds.doors} ${event.game}`"
        icon="skip"
        @click="run({ type: 'start-round' })"
      >
        {{ rounds.doors ? $t('night.drawNow') : $t('desk.running.start') }}
      </Button>
      <Button v-if="!room.paused" icon="pause" @click="run({ type: 'pause', on: true })">{{
        $t('host.pause.name')
      }}</Button>
    </div>
    <Timetable class="steps" :slots="steps" :game="rounds.terms.game" />
  </Card>
  <div class="columns">
    <div class="main stack">
      <Attention :troubles />
      <Tables :event :rounds :games :troubles @list="$emit('list', $event)" />
      <Changes :event :rounds />
      <Corrections :corrections="rounds.corrections" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.now {
  column-gap: var(--space-5);
}

.now > .caption {
  flex: 99 1 auto;
}

.rounds-clock :deep(.figure) {
  font-size: var(--text-title);
}

.columns {
  display: flex;
  gap: var(--gap-large);
  align-items: flex-start;
}

.main {
  flex: 1;
}

/* On a phone, what needs attention must be in sight. */
@media (max-width: 600px) {
  .steps.timetable {
    display: none;
  }
}
</style>
