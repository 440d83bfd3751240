<script setup lang="ts">
import { watch } from 'vue'
import { useSound } from '#ui/sound/sound'

/** `total` is the whole turn, in milliseconds. */
const { seconds, hurried } = defineProps<{ seconds: number; total: number; hurried: boolean }>()

const sound = useSound()

watch(
  () => seconds,
  (now) => hurried && now > 0 && sound.play('count', 1),
)
</script>

<template>
  <span
    class="timer"
    :class="{ hurried }"
    :style="{ '--sweep': `${(seconds * 1000) / total}turn` }"
    role="timer"
    aria-live="off"
    :aria-label="$t('play.secondsLeft', seconds)"
  >
    <span>{{ seconds }}</span>
  </span>
</template>

<style scoped>
/* A layer of its own, so that a second's passing paints nothing else. */
.timer {
  --hand: var(--brass);
  --sweep: 1turn;
  display: inline-flex;
  margin-top: calc(var(--space-2) * -1);
  padding: var(--space-1);
  border: 3px solid var(--ink);
  border-radius: var(--radius-speech);
  background: conic-gradient(var(--hand) var(--sweep), var(--socket) 0);
  font-size: var(--tv-1);
  text-align: center;
  will-change: transform;
}

.timer span {
  min-width: 48px;
  border-radius: var(--radius-speech);
  background: var(--ink);
  line-height: 48px;
}

.hurried {
  --hand: var(--red-text);
}

.hurried span {
  background: var(--red);
  color: var(--white);
}
</style>
