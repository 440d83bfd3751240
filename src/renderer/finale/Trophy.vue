<script setup lang="ts">
import type { Look } from '#shared/looks'
import Cup from '#ui/Cup.vue'

/** The winner's cup, crowned. The cup is one em square. */
defineProps<{ look: Look }>()
</script>

<template>
  <div class="trophy">
    <svg class="crown" viewBox="0 0 60 36" aria-hidden="true">
      <path d="m3 8 14 12L30 3l13 17L57 8l-6 25H9z" />
    </svg>
    <Cup :look />
  </div>
</template>

<style scoped>
.trophy {
  display: grid;
  place-content: center;
  justify-items: center;
  animation: pop 0.7s var(--spring) backwards;
}

.crown {
  width: 0.56em;
  margin-bottom: -0.04em;
  fill: var(--brass);
  stroke: var(--brass);
  stroke-linejoin: round;
  stroke-width: 5;
  animation: crown 0.6s 0.6s var(--spring) backwards;
}

@keyframes crown {
  from {
    transform: translateY(-0.5em) rotate(-25deg);
    opacity: 0;
  }
}
</style>
