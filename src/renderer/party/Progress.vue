<script setup lang="ts">
import type { TimedEvent } from '#shared/protocol/event'
import { useSecondsUntil } from '#ui/hub-time'

/** A pip for each game, and the time that is left. */
const { event } = defineProps<{ event: TimedEvent }>()

const left = useSecondsUntil(() => event.endsAt)
</script>

<template>
  <p class="progress">
    <span class="pips" aria-hidden="true">
      <i v-for="nth in event.games" :key="nth" :class="{ reached: nth <= event.game }" />
    </span>
    <span v-if="left" class="quiet">{{ $t('evening.left', Math.ceil(left / 60)) }}</span>
    <slot />
  </p>
</template>

<style scoped>
.progress,
.pips {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

.pips {
  gap: var(--space-1);
  width: 150px;
}

i {
  flex: 1;
  height: 12px;
  border-radius: var(--radius-tag);
  background: var(--wall-edge);
}

.reached {
  background: var(--brass);
}
</style>
