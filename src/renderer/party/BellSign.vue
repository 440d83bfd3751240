<script setup lang="ts">
import type { TimedEvent } from '#shared/protocol/event'
import { minutesAndSeconds, useSecondsUntil } from '#ui/hub-time'
import Bell from '../scenery/Bell.vue'

/** The time to the bell. After it, `last` is whether no hand will follow this one. */
const { event } = defineProps<{ event: TimedEvent; last: boolean }>()

const left = useSecondsUntil(() => event.bellAt)
</script>

<template>
  <div class="bell-sign" :class="{ rung: last || event.rung }" data-bell>
    <Bell class="chime" />
    <p v-if="last" class="sign display call pop" role="status">{{ $t('play.lastHand') }}</p>
    <p v-else-if="event.rung" class="sign" role="status">
      <span class="brass">{{ $t('evening.rung') }}</span>
      <span class="quiet">{{ $t('evening.oneTurnEach') }}</span>
    </p>
    <p v-else class="sign" role="timer">
      <span class="display figure">{{ left === null ? '–:––' : minutesAndSeconds(left) }}</span>
      <span class="quiet">{{ $t('evening.toBell') }}</span>
    </p>
  </div>
</template>

<style scoped>
/* A layer of its own, so that a second's passing paints nothing else. */
.bell-sign {
  display: flex;
  flex: none;
  gap: var(--space-2);
  will-change: transform;
}

.bell-sign > .chime {
  width: 84px;
  transform-origin: 50% 0;
}

.rung > .chime {
  animation: ring 0.28s ease-in-out 7 alternate;
}

.sign {
  display: grid;
  place-content: center;
  min-width: 170px;
  height: 88px;
  padding: 0 var(--space-4);
  border: 3px solid var(--wall-edge);
  border-radius: var(--radius-card);
  background: var(--ink);
  line-height: 1.1;
  text-align: center;
}

.rung > .sign {
  border-color: var(--brass);
}

.figure,
.call {
  font-size: var(--tv-3);
  font-variant-numeric: tabular-nums;
  line-height: 1;
}

.call {
  color: var(--brass);
}

@keyframes ring {
  from {
    transform: rotate(-22deg);
  }

  to {
    transform: rotate(22deg);
  }
}
</style>
