<script setup lang="ts">
import { computed, watch } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useSound } from '#ui/sound/sound'
import { useTimeLeft } from '#ui/table-clock'

const URGENT_SECONDS = 5

const { game } = defineProps<{ game: GameMessage }>()

const sound = useSound()
const left = useTimeLeft(() => game)

const seconds = computed(() => Math.ceil((left.value ?? 0) / 1000))
const sweep = computed(() => `${(seconds.value * 1000) / (game.clock?.total ?? 1)}turn`)

watch(seconds, (now) => now > 0 && now <= URGENT_SECONDS && sound.play('count', 1))
</script>

<template>
  <span
    class="timer"
    :class="{ urgent: seconds <= URGENT_SECONDS }"
    :style="{ '--sweep': sweep }"
    role="timer"
    aria-live="off"
    :aria-label="$t('play.secondsLeft', seconds)"
  >
    <span>{{ seconds }}</span>
  </span>
</template>

<style scoped>
.timer {
  --hand: var(--brass);
  flex: none;
  padding: 6px;
  border-radius: 50%;
  background: conic-gradient(var(--hand) var(--sweep), var(--felt-dark) 0);
}

.timer span {
  display: block;
  width: 48px;
  border-radius: 50%;
  background: var(--ink);
  font-weight: 900;
  line-height: 48px;
}

.urgent {
  --hand: var(--red-text);
  color: var(--red-text);
}
</style>
