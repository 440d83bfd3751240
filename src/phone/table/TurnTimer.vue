<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useTimeLeft } from '#ui/table-clock'

const { game } = defineProps<{ game: GameMessage }>()

const HURRY_SECONDS = 5

const left = useTimeLeft(() => game)
const seconds = computed(() => (left.value === null ? null : Math.ceil(left.value / 1000)))
</script>

<template>
  <span
    v-if="seconds !== null"
    role="timer"
    class="display"
    :class="{ hurry: seconds <= HURRY_SECONDS }"
    :aria-label="$t('play.secondsLeft', seconds)"
  >
    {{ seconds }}
  </span>
</template>

<style scoped>
span {
  display: grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  border-radius: var(--radius-speech);
  background: var(--ink);
  color: var(--ivory);
}

.hurry {
  background: var(--red);
  color: var(--white);
}
</style>
