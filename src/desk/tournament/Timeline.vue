<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { TournamentView } from '#shared/protocol/tournament'
import { clockAt, closingTime } from '#shared/schedule/closing'
import { heatsToCome } from '#shared/schedule/plan'
import { useHost } from '#ui/host/host'
import Card from '#ui/kit/Card.vue'
import Countdown from '#ui/venue/Countdown.vue'
import ExpectedEnd from '#ui/venue/ExpectedEnd.vue'
import ClosingTime from './ClosingTime.vue'

/** How far the night has got, and when it is to end. */
const { tournament } = defineProps<{ tournament: TournamentView }>()

const { hub, room, run } = useHost()

const clock = ref('')
const typing = ref(false)

/** The number of tables in each heat, drawn or not. */
const heats = computed(() => [
  ...tournament.heats.map((matches) => matches.length),
  ...heatsToCome(tournament).map(({ tables }) => tables),
])

// The hub's echo of a half-typed time must not overwrite the digits that follow it.
watchEffect(() => {
  if (!typing.value) clock.value = tournament.finishBy === null ? '' : clockAt(tournament.finishBy)
})

function reschedule(to: string): void {
  clock.value = to
  void run({ type: 'finish-by', finishBy: closingTime(to, hub.now()) })
}
</script>

<template>
  <Card class="timeline">
    <div class="now">
      <h2 class="display heading">
        {{ tournament.final ? $t('play.final') : $t('play.heat', { heat: tournament.heat }) }}
      </h2>
      <ExpectedEnd class="caption" :tournament :pace="room.pace" />
    </div>
    <ol>
      <Card
        v-for="(tables, index) in heats"
        :key="index"
        as="li"
        inset
        :class="{ 'on-dark': index + 1 === tournament.heat }"
        :aria-current="index + 1 === tournament.heat && 'step'"
      >
        {{ index + 1 === heats.length ? $t('play.final') : $t('play.heat', { heat: index + 1 }) }}
        <p class="caption">{{ $t('venue.tables', tables) }}</p>
      </Card>
    </ol>
    <Countdown :tournament :paused="room.paused" />
    <ClosingTime
      :model-value="clock"
      :finish-by="tournament.finishBy"
      @update:model-value="reschedule"
      @focusin="typing = true"
      @focusout="typing = false"
    />
  </Card>
</template>

<style scoped>
.timeline,
ol {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap) var(--space-5);
  align-items: center;
  justify-content: space-between;
}

.now {
  flex: 1 1 8em;
}

ol {
  flex: 2 1 16em;
  gap: var(--gap);
}

li {
  flex: 1 0 auto;
  padding: var(--gap);
  text-align: center;
}

.field-row {
  flex-wrap: nowrap;
}

/* On a phone the tables need the room. */
@media (max-width: 600px) {
  ol {
    display: none;
  }
}
</style>
