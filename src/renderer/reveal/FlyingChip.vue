<script setup lang="ts">
import { computed } from 'vue'
import type { Payment } from '#shared/protocol/game'
import type { Place } from './floor'

/** The chip that a hand costs. It flies from cup to cup, or away if nobody gets it. */
const { payment, places } = defineProps<{ payment: Payment; places: ReadonlyMap<string, Place> }>()

const style = computed(() => {
  const [from, to] = [places.get(payment.from), places.get(payment.to)]
  if (!from || !to) return {}
  const [across, up] = [to.x - from.x, from.size * -1.1]
  return {
    left: `${from.x}px`,
    top: `${from.y - from.size * 0.6}px`,
    '--size': `${from.size * 0.36}px`,
    '--apex': `translate(${across / 2}px, ${up}px)`,
    '--end': payment.forfeit
      ? `translate(${across / 2}px, ${2 * up}px)`
      : `translateX(${across}px)`,
  }
})
</script>

<template>
  <svg class="flying-chip" :style viewBox="-50 -50 100 100" aria-hidden="true" data-layout="ignore">
    <circle r="46" />
    <circle class="rim" r="35" pathLength="12" />
  </svg>
</template>

<style scoped>
.flying-chip {
  --size: 0;
  --apex: none;
  --end: none;

  position: absolute;
  z-index: 1;
  width: var(--size);
  margin: calc(var(--size) / -2);
  fill: var(--true);
  opacity: 0;
  stroke: var(--ink);
  stroke-width: 7;
  animation: toss 1.2s ease-in-out;
}

.rim {
  stroke: var(--felt);
  stroke-dasharray: 1;
  stroke-width: 14;
}

@keyframes toss {
  0%,
  90% {
    opacity: 1;
  }

  50% {
    transform: var(--apex) rotate(200deg) scale(1.3);
  }

  to {
    transform: var(--end) rotate(400deg) scale(0.7);
  }
}
</style>
