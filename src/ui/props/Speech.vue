<script setup lang="ts">
/** A speech bubble. `tail` is the side that the speaker is on, and `--tail-at` slides it along that side. */
defineProps<{ tail?: 'left' | 'right' | 'up' | 'down' }>()
</script>

<template>
  <div class="speech on-light">
    <slot />
    <svg
      v-if="tail"
      class="speech-tail"
      :class="`to-${tail}`"
      viewBox="0 -6 12 12"
      aria-hidden="true"
    >
      <path class="speech-join" d="M-1.3-4.4H1V4.4H-1.3Z" />
      <path d="M-.5-5Q4 0 11 1.5Q5 5-.5 5" />
    </svg>
  </div>
</template>

<style>
.speech {
  --tail-at: 50%;
  position: relative;
  padding: var(--gap) var(--gap-large);
  border: var(--stroke) solid var(--ink);
  border-radius: calc(var(--stroke) * 10);
  background: var(--ivory);
  box-shadow: var(--drop);
  color: var(--ink);
  text-align: center;
}

/* One unit of the tail is one stroke, and it turns about the point where it meets the outline. */
.speech-tail {
  position: absolute;
  top: var(--tail-at);
  left: calc(100% + var(--stroke));
  width: calc(var(--stroke) * 12);
  height: calc(var(--stroke) * 12);
  margin-top: calc(var(--stroke) * -6);
  overflow: visible;
  fill: var(--ivory);
  stroke: var(--ink);
  stroke-linejoin: round;
  transform-origin: 0 50%;
}

.speech-join {
  stroke: none;
}

.speech-tail.to-left {
  left: calc(var(--stroke) * -1);
  transform: scaleX(-1);
}

.speech-tail.to-down {
  top: calc(100% + var(--stroke));
  left: var(--tail-at);
  transform: rotate(90deg);
}

.speech-tail.to-up {
  top: calc(var(--stroke) * -1);
  left: var(--tail-at);
  transform: rotate(-90deg);
}
</style>
