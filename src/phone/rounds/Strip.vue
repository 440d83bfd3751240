<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import RoundsClock from '#ui/rounds/RoundsClock.vue'
import { usePhoneHolder } from '../stores/phone-holder'

/** The night in one line, above a game. */
const { event } = defineProps<{ event: TimedEvent; rounds: RoundsView }>()

const holder = usePhoneHolder()
const line = computed(() => event.standings.find(({ player }) => player === holder.player?.id))
</script>

<template>
  <div class="strip">
    <RoundsClock :event :rounds />
    <p v-if="line" class="own">
      {{ $t('guest.brief', { points: line.points, place: line.place }) }}
    </p>
    <bdi v-if="holder.player?.team" class="one-line quiet">{{ holder.player.team }}</bdi>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  gap: var(--gap);
  justify-content: space-between;
  margin: calc(var(--gap-small) * -1) 0 var(--gap-small);
  white-space: nowrap;
}

@media (max-width: 300px) {
  .strip {
    flex-wrap: wrap;
    white-space: normal;
  }
}
</style>
