<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import type { RoundsView } from '#shared/protocol/rounds'
import RoundsClock from '#ui/rounds/RoundsClock.vue'
import Logo from '#ui/venue/Logo.vue'
import Bell from '../scenery/Bell.vue'
import { fontSizeFor } from '../stage/text-size'
import JoinDoor from '../venue/JoinDoor.vue'

/** The pub's name, over a `line` that says what is on show. */
const { room } = defineProps<{
  room: RoomMessage
  event: TimedEvent
  rounds: RoundsView
  line: string
}>()

const size = computed(() => fontSizeFor(room.venueName, 4, [22, 30]))
</script>

<template>
  <div class="header top-bar">
    <Logo v-if="room.logo" class="mark" :path="room.logo" />
    <div class="titles">
      <h1 class="display cut" :style="{ fontSize: size }">
        <bdi>{{ room.venueName || 'Rattlecup' }}</bdi>
      </h1>
      <p class="line brass one-line">{{ line }}</p>
    </div>
    <Bell v-if="event.stage === 'play'" />
    <RoundsClock :event :rounds />
    <JoinDoor v-if="event.stage !== 'over'" :room />
  </div>
</template>

<style scoped>
.header {
  display: flex;
  gap: var(--gap-large);
  align-items: center;
  white-space: nowrap;
}

.mark {
  max-width: 150px;
  font-size: var(--tv-6);
}

.titles {
  flex: 1;
  min-width: 0;
}

h1 {
  margin-bottom: var(--gap-small);
  overflow-wrap: anywhere;
  white-space: normal;
}

.line {
  font-size: var(--tv-2);
}

/* A layer of its own, so that a second's passing paints nothing else. */
.rounds-clock {
  display: grid;
  flex: none;
  justify-items: center;
  font-size: var(--tv-1);
  will-change: transform;
}

.rounds-clock :deep(.figure) {
  font-size: var(--tv-5);
}

.rounds-clock :deep(.state) {
  max-width: 300px;
  font-size: var(--tv-3);
  text-align: center;
  white-space: normal;
}
</style>
